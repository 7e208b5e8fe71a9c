"""The mock interview and the editorial for accounts_merge."""

from graders.catalog.interviews import clarifications as ask
from graders.catalog.interviews import edge_lists
from graders.catalog.interviews.clarifications import Clarification
from graders.catalog.interviews.script import ComplexityPrompt, Editorial, InterviewScript

SCRIPT = InterviewScript(
    "accounts_merge",
    "Some of our users have signed up more than once. Merge their accounts.",
    answers={
        edge_lists.INPUT_FORM: "Each account is a list: a name, and then email addresses.",
        Clarification(
            "When do two accounts belong to one person?",
            r"same (?:person|user); belong; identif; match; in common; shar; transitiv; indirect",
        ): "When they share an address, or are linked by other accounts that do.",
        Clarification(
            "Can different people have the same name?",
            r"(?:same|different|share (?:a|the)) names?; names?\b",
        ): "Yes. But all the accounts of one person have the same name.",
        ask.RETURNS: "For each person, in any order: the name, and then the sorted addresses.",
        ask.DUPLICATES: "Yes, even within one account. List each address once.",
        ask.SIZE: "Up to 1,000 accounts, with up to 9 addresses each.",
    },
    editorial=Editorial(
        "A person is a connected component. Map each address to the first account that has it, "
        "and union every later account that has it with that one.",
        "Belonging to one person is transitive, and union-find keeps exactly such groups.",
        "One account can link two groups that were separate until then. So collect the addresses "
        "only after all the unions, and by `find`, not by the stored parent.",
        "O(N log N) time for N addresses: the unions cost no more than the sorting.",
        ["BFS or DFS over the addresses, with each account's first address joined to its others."],
    ),
    complexity=ComplexityPrompt(
        "For N addresses in total, each of constant length, what is the time complexity?",
        ("O(N log N)",),
    ),
    sizes={"emails": "N", "addresses": "N"},
    follow_ups={"bus_routes": "Now each list is a bus route. Find the fewest buses to a stop."},
)
