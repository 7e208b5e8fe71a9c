"""Using up the index in a query.

Emptying a bucket after use is a good trick for one search. On an object
that answers many, the first query leaves nothing for the second.

Fix: Read the buckets without changing them. Whatever a query changes must
be its own.

Why it matters: The follow-up turns a function into a service. It tests
whether you can tell the state that lasts from the state of one request.

Kata: stream_ladder
Verdict: wrong
"""

from collections import defaultdict, deque


def patterns(word: str) -> list[str]:
    return [word[:i] + "*" + word[i + 1 :] for i in range(len(word))]


class LadderStream:
    def __init__(self) -> None:
        self.buckets: dict[str, list[str]] = defaultdict(list)

    def addWord(self, word: str) -> None:
        for pattern in patterns(word):
            self.buckets[pattern].append(word)

    def ladderLength(self, beginWord: str, endWord: str) -> int:
        length = {beginWord: 1}
        queue = deque([beginWord])
        while queue and endWord not in length:
            word = queue.popleft()
            for pattern in patterns(word):
                for neighbor in self.buckets.pop(pattern, []):
                    if neighbor not in length:
                        length[neighbor] = length[word] + 1
                        queue.append(neighbor)
        return length.get(endWord, 0)


# The fix:
# @@
# -                 for neighbor in self.buckets.pop(pattern, []):
# +                 for neighbor in self.buckets.get(pattern, []):
