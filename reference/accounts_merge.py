"""Union-find over the accounts: O(N log N) time for N addresses, which must be sorted.

Invariant: two accounts have the same root if the addresses read so far link them.
"""

from collections import defaultdict


def accountsMerge(accounts: list[list[str]]) -> list[list[str]]:
    parent = list(range(len(accounts)))

    def find(index: int) -> int:
        while parent[index] != index:
            parent[index] = parent[parent[index]]  # halve the path
            index = parent[index]
        return index

    owner: dict[str, int] = {}
    for index, account in enumerate(accounts):
        for address in account[1:]:
            if address in owner:
                parent[find(index)] = find(owner[address])
            else:
                owner[address] = index

    groups = defaultdict(list)
    for address, index in owner.items():
        groups[find(index)].append(address)
    return [[accounts[root][0], *sorted(group)] for root, group in groups.items()]
