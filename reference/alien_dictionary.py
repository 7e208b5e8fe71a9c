"""One rule per pair of adjacent words, then Kahn's algorithm: O(N) time for N letters in all.

Invariant: in_degree[letter] counts its rules whose earlier letter is not in the order yet.
"""

from collections import deque
from itertools import pairwise


def alienOrder(words: list[str]) -> str:
    later: dict[str, list[str]] = {letter: [] for word in words for letter in word}
    in_degree = dict.fromkeys(later, 0)
    for first, second in pairwise(words):
        for a, b in zip(first, second):
            if a != b:
                later[a].append(b)
                in_degree[b] += 1
                break
        else:
            if len(first) > len(second):  # a word before its own prefix
                return ""

    queue = deque(letter for letter in later if in_degree[letter] == 0)
    order = []
    while queue:
        letter = queue.popleft()
        order.append(letter)
        for following in later[letter]:
            in_degree[following] -= 1
            if in_degree[following] == 0:
                queue.append(following)
    return "".join(order) if len(order) == len(later) else ""
