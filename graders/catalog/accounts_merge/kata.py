"""LC 721: Accounts Merge."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import Any

from graders.catalog.accounts_merge.inputs import Account, Accounts
from graders.catalog.base.cases import Case, ScalingInputs, SolvedInput, fixed_case, random_case
from graders.catalog.base.edge_cases import DIAMONDS, EXPONENTIAL_LIMIT, QUADRATIC_LIMIT
from graders.catalog.base.hints import HintList
from graders.catalog.base.kata import (
    Example,
    Family,
    Kata,
    ProblemStatement,
    ResourceLimits,
    StudyList,
    Summary,
)
from graders.catalog.base.signature import STR, Signature, list_of
from graders.catalog.base.values import UnorderedItems
from graders.graphs.traversal import components
from graders.inputs import edge_shapes as shapes
from graders.inputs.base import Args
from graders.inputs.limits import shown

_INPUTS = Accounts()
_TABLE = list_of(list_of(STR))


def _merge(accounts: list[Account]) -> list[Account]:
    owners = {address: name for name, *addresses in accounts for address in addresses}
    return [[owners[group[0]], *group] for group in components(_INPUTS.graph((accounts,)))]


class _MergedAccounts(UnorderedItems):
    """Explains a wrong answer by its addresses, because whole accounts are too long to compare."""

    def failure_reason(self, test: SolvedInput, actual: Any) -> str | None:
        reason = super().failure_reason(test, actual)
        return reason and next(_wrong_addresses(test.expected, actual), reason)


def _wrong_addresses(expected: list[Account], actual: Sequence[Account]) -> Iterator[str]:
    person = {address: index for index, account in enumerate(expected) for address in account[1:]}
    if not all(len(account) > 1 and account[0] not in person for account in actual):
        yield "Every account must be a name, and then its addresses."
    returned: dict[str, int] = {}
    for index, (_, *addresses) in enumerate(actual):
        for address in addresses:
            if address not in person:
                yield f"{shown(address)} is not an address in the input."
            if address in returned:
                yield f"{shown(address)} appears more than once."
            if person[address] != person[addresses[0]]:
                yield f"{shown(addresses[0])} and {shown(address)} belong to different people."
            returned[address] = index
    for name, first, *others in expected:
        for address in (first, *others):
            if address not in returned:
                yield f"{shown(address)} is missing."
            if returned[address] != returned[first]:
                yield f"{shown(first)} and {shown(address)} are one person's, but not merged."
        given_name, *addresses = actual[returned[first]]
        if given_name != name:
            yield f"{shown(first)} belongs to {shown(name)}, not to {shown(given_name)}."
        for one, other in pairwise(addresses):
            if one > other:
                yield f"The addresses must be sorted, so {shown(other)} comes before {shown(one)}."


def _linked(pairs: shapes.Pairs) -> Args:
    """Return one account for each edge of a graph, whose nodes are addresses."""
    return ([["Ana", f"u{one}@x.io", f"u{other}@x.io"] for one, other in pairs],)


def _both_orders(rng: Random, size: int, pairs: shapes.Pairs) -> list[Args]:
    return [_linked(pairs), _linked(shapes.shuffled(rng, size, pairs))]


def _trees(rng: Random) -> Iterator[Args]:
    for size in [*range(4, 14)] * 3:
        yield _linked(shapes.shuffled(rng, size, shapes.random_tree(rng, size)))


def _full(rng: Random) -> Iterator[Args]:
    """Yield 1,000 accounts of 9 addresses each, and then 1,000 that share nothing."""
    accounts = []
    for number in range(1_000):
        person, place = divmod(number, 20)
        addresses = [f"p{person}.{8 * place + offset}@x.io" for offset in range(9)]
        accounts.append([("Ana", "Bo")[person % 2], *rng.sample(addresses, 9)])
    yield (rng.sample(accounts, len(accounts)),)
    yield ([["Ana", f"u{number}@x.io"] for number in range(1_000)],)


def _cases() -> Iterable[Case]:
    a, b, c = "a@x.io", "b@x.io", "c@x.io"
    long = "a" * 24
    return [
        fixed_case("one account", ([["A", a]],), ([["A", c, a, b]],), ([["A", b, a, b]],)),
        fixed_case("two people with one name", ([["A", a], ["A", b]],)),
        fixed_case("identical accounts", ([["A", a], ["A", a]],), ([["A", a, b], ["A", b, a]],)),
        fixed_case(
            "an account that links two earlier ones",
            ([["A", a], ["A", b], ["A", a, b]],),
            ([["A", a], ["A", b], ["A", c], ["A", c, b, a]],),
        ),
        fixed_case(
            "the longest names and addresses",
            ([["N" * 30, f"{long}2@x.io", f"{long}1@x.io"], ["N" * 30, f"{long}3@x.io"]],),
        ),
        random_case("a few random accounts", _INPUTS, 150, range(2, 7)),
        random_case("more random accounts", _INPUTS, 50, range(7, 20)),
        Case("accounts that are linked in any order", _trees),
        Case(
            "a chain of diamonds",
            lambda rng: _both_orders(rng, 3 * DIAMONDS + 1, shapes.diamonds(DIAMONDS)),
            EXPONENTIAL_LIMIT,
            like=("diamonds", DIAMONDS),
        ),
        Case(
            "a chain of 1,000 accounts",
            lambda rng: _both_orders(rng, 1_001, shapes.path(1_001)),
            QUADRATIC_LIMIT,
        ),
        Case(
            "one address in 1,000 accounts",
            lambda _: [_linked(shapes.star(1_001))],
            QUADRATIC_LIMIT,
        ),
        Case("1,000 accounts, full or separate", _full, QUADRATIC_LIMIT),
    ]


def _scalings() -> list[ScalingInputs]:
    def tree(count: int) -> Args:
        return _linked(shapes.binary_tree(count + 1))

    def diamonds(count: int) -> Args:
        return _linked(shapes.diamonds(count))

    return [
        ScalingInputs("linked accounts", (25, 50, 100, 200, 400, 800), tree),
        ScalingInputs("diamonds", range(2, 24, 2), diamonds, may_explode=True),
    ]


_STATEMENT = """Each item of accounts is a name, followed by email addresses. Two accounts that have
    an address in common belong to the same person. A person uses the same name on all their
    accounts, but different people can have the same name too.

    Return one account for each person: the name, followed by all of that person's addresses,
    sorted and without duplicates. The accounts can be in any order."""

KATA = Kata(
    "accounts_merge",
    "Accounts Merge",
    Family.COMPONENTS,
    order=330,
    leetcode=721,
    companies=17,
    lists=frozenset({StudyList.GRIND_75}),
    target_minutes=25,
    summary=Summary(
        returns="One account for each person, in any order",
        passes="BFS; DFS; union-find",
        fails="Merging by name; merging into only the first account that matches",
    ),
    statement=ProblemStatement(
        _STATEMENT,
        constraints=(
            "There are 1 to 1,000 accounts, each with 1 to 9 addresses. An account may list an "
            "address twice.",
            "Names and addresses have 1 to 30 characters. A name has only English letters.",
            "Addresses are sorted by character code, as strings are by default.",
        ),
        examples=(
            Example(
                ([["Ana", "m@x.io", "a@x.io"], ["Bo", "b@x.io"], ["Ana", "z@x.io", "m@x.io"]],),
                "Both of Ana's accounts have m@x.io.",
            ),
            Example(
                ([["Bo", "b@x.io"], ["Bo", "c@x.io"]],),
                "They share no address, so these are two people.",
            ),
        ),
    ),
    hints=HintList(
        nudges={
            "Two accounts with no address in common can still belong to one person. How?": None,
            "Treat each address as a node. Which edges does one account add, and what is a person "
            "in that graph?": None,
        },
        outline={
            "Join the first address of each account to its others, in an adjacency list or with "
            "union-find.": None,
            "Record the name for each address.": None,
            "Collect the addresses of each connected component.": None,
            "Sort each group, and put its name in front.": None,
        },
    ),
    signature=Signature(
        "accountsMerge", {"accounts": _TABLE}, _TABLE, as_lists=("accounts", "return")
    ),
    inputs=_INPUTS,
    graph=_INPUTS.graph,
    answer=_MergedAccounts(_TABLE, _merge),
    cases=_cases,
    scaling_inputs=_scalings,
    resource_limits=ResourceLimits(fits_quadratic_work=True),
)
