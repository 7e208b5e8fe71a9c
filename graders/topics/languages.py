"""What changes when the same search is written in another language."""

from graders.topics.topic import Section, Topic

GROUP = "Languages"


def _notes(id: str, name: str, *aliases: str, buckets: str, queue: str, trap: str) -> Topic:
    sections = [Section("Buckets", buckets), Section("Queue", queue), Section("The trap", trap)]
    footer = f"`kata init --language {id}` writes its stubs."
    return Topic(id, f"Writing the search in {name}", [GROUP], sections, aliases, footer)


LANGUAGES = (
    _notes(
        "python",
        "Python",
        "py",
        "python3",
        "python-3",
        buckets="A `defaultdict(list)`. Reading a missing key adds it, so read with `.get` or "
        "`.pop` if the table should not grow.",
        queue="A `collections.deque`, with `append` and `popleft`. `list.pop(0)` moves every "
        "other item, and `queue.Queue` is for threads.",
        trap="Each pattern is a new string, which takes O(L) to build and to hash. That is the "
        "second L in O(N·L²). Compute a word's patterns once, outside any inner loop.",
    ),
    _notes(
        "java",
        "Java",
        buckets="A `HashMap<String, List<String>>`, filled through `computeIfAbsent`.",
        queue="An `ArrayDeque`, with `add` and `poll`. Carry the distance with the word in a "
        "record, such as `record Entry(String word, int length) {}`.",
        trap="Joining substrings makes several strings for each pattern. Change one place in a "
        "`StringBuilder` or a `char[]`, make the key, and put the letter back. Compare words with "
        "`equals`, never with `==`.",
    ),
    _notes(
        "go",
        "Go",
        "golang",
        buckets="A `map[string][]string`. A missing key gives a nil slice, which you can append "
        "to and range over.",
        queue="A slice. `queue = queue[1:]` drops the front in O(1), since it copies nothing.",
        trap="Strings are immutable, so every pattern is a new string and costs O(L). Slicing a "
        "word is free, but joining the slices is not.",
    ),
    _notes(
        "cpp",
        "C++",
        "c++",
        "cxx",
        buckets="An `unordered_map<string, vector<int>>` of indices into the word list. Call "
        "`reserve` for N·L keys, so that it does not rehash as it fills.",
        queue="A `queue` of indices, with the distances in a `vector<int>`. Copy `front()` before "
        "`pop()`, which returns nothing and leaves a reference to the front dangling.",
        trap="Strings are copied when you pass, queue or loop over them by value. Use indices, "
        "references or `string_view`, and keep alive any string that a view points into.",
    ),
    _notes(
        "javascript",
        "JavaScript or TypeScript",
        "js",
        "typescript",
        "ts",
        "node",
        buckets="A `Map` from each pattern to an array, and a `Set` for the visited words. A "
        "plain object already answers to keys such as `constructor`.",
        queue="An array with a head index: `push` at the back, and read `queue[head++]`.",
        trap="`shift()` can move every other item, at O(N) a call, which makes the search "
        "quadratic on a long queue.",
    ),
)
