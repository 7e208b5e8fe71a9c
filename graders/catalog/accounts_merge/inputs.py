"""Accounts, each of which is a name and then some email addresses."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from string import ascii_lowercase, ascii_uppercase

from graders.graphs.graph import Graph
from graders.graphs.traversal import traversal
from graders.inputs.base import Args, GraphOf, InputType, sublists
from graders.inputs.limits import Violations, check_number, shown

Account = list[str]

_NAMES = ("Ana", "Bo", "kim")
# Sorted by character code, these are in neither alphabetical nor numerical order.
_USERS = ("a", "b", "c", "ab", "a1", "a10", "a2", "a_b", "a.b", "7up", "Zed", "Max", "z")


class Accounts(InputType):
    example = '[["Ana","a@x.io","b@x.io"],["Ana","b@x.io"]]'
    noun = "node"

    def violations(self, args: Args) -> Violations:
        [accounts] = args
        yield from check_number("The number of accounts", len(accounts), range(1, 1_001))
        owners: dict[str, str] = {}
        for account in accounts:
            if len(account) not in range(2, 11):
                yield f"An account must be a name and 1 to 9 addresses, not {shown(account)}."
            name, *addresses = account
            if not re.fullmatch("[A-Za-z]{1,30}", name):
                yield f"Every name must be 1 to 30 English letters, but one is {shown(name)}."
            for address in addresses:
                if len(address) > 30 or not re.fullmatch(r"[\w.+-]+@[\w.-]+", address, re.ASCII):
                    yield (
                        "Every address must look like a@x.io, with at most 30 characters, but one "
                        f"is {shown(address)}."
                    )
                if owners.setdefault(address, name) != name:
                    yield (
                        f"Accounts that share an address must have the same name, but "
                        f"{shown(address)} is under {shown(owners[address])} and {shown(name)}."
                    )

    def graph(self, args: Args) -> Graph:
        """Return the graph of addresses, in which each account's first is joined to its others."""
        [accounts] = args
        pairs = {
            (min(first, other), max(first, other)): None
            for _, first, *others in accounts
            for other in others
            if other != first
        }
        legend = "The first address of each account is joined to its other addresses"
        return traversal(_addresses(accounts), list(pairs), is_directed=False, legend=legend)

    def strings(self, args: Args) -> frozenset[str]:
        return frozenset(_addresses(args[0]))

    def shrink_candidates(self, args: Args, graph_of: GraphOf) -> Iterator[Args]:
        [accounts] = args
        for fewer in sublists(accounts):
            yield (fewer,)
        addresses = _addresses(accounts)
        for kept in map(set, sublists(addresses)):
            trimmed = ([name, *filter(kept.__contains__, rest)] for name, *rest in accounts)
            yield ([account for account in trimmed if account[1:]],)
        for index, (name, *own) in enumerate(accounts):
            for rest in sublists(own):
                yield ([*accounts[:index], [name, *rest], *accounts[index + 1 :]],)
        names = dict(zip(dict.fromkeys(account[0] for account in accounts), ascii_uppercase))
        yield ([[names.get(name, name), *rest] for name, *rest in accounts],)
        for ordered in (addresses, sorted(addresses)):  # the second keeps a bug in the sorting
            short = {old: f"{letter}@x.io" for old, letter in zip(ordered, ascii_lowercase)}
            yield ([[name, *(short.get(old, old) for old in rest)] for name, *rest in accounts],)

    def draw(self, rng: Random, size: int) -> Args:
        """Return `size` accounts. Those with one name draw on the same few addresses."""
        names = rng.sample(_NAMES, rng.choice((1, 1, 2, 3)))
        every = [f"{user}@{host}" for user in _USERS for host in ("x.io", "y.io", "mail.io")]
        pool = rng.sample(every, min(rng.randint(size, 2 * size) + len(names), len(every)))
        accounts = []
        for owner in rng.choices(range(len(names)), k=size):
            own = rng.choices(pool[owner :: len(names)], k=rng.choice((1, 2, 2, 2, 3, 4)))
            accounts.append([names[owner], *own])
        return (accounts,)


def _addresses(accounts: Sequence[Account]) -> list[str]:
    return list(dict.fromkeys(address for account in accounts for address in account[1:]))
