"""Missing one kind of edit.

Replacing, deleting and inserting share one loop over the letters. But a
word of L letters has L + 1 places to insert, so nothing is ever added at
the end.

Fix: Try the place after the last letter too.

Why it matters: Once lengths can differ, the neighbours are the only new
part of the problem. Count them aloud: L deletions, 25·L replacements and
26·(L + 1) insertions.

Kata: edit_ladder
Verdict: wrong
"""

from collections import defaultdict, deque


def editLadderLength(begin: str, end: str, wordList: list[str]) -> int:
    words = set(wordList)
    if end not in words:
        return 0
    buckets = defaultdict(list)
    for word in words:
        for i in range(len(word)):
            buckets[word[:i] + "*" + word[i + 1 :]].append(word)

    length = {begin: 1}
    queue = deque([begin])
    while queue and end not in length:
        word = queue.popleft()
        for i in range(len(word)):
            replaced = buckets.pop(word[:i] + "*" + word[i + 1 :], [])
            inserted = buckets.pop(word[:i] + "*" + word[i:], [])
            for other in [*replaced, *inserted, word[:i] + word[i + 1 :]]:
                if other in words and other not in length:
                    length[other] = length[word] + 1
                    queue.append(other)
    return length.get(end, 0)


# The fix:
# @@
#           word = queue.popleft()
# -         for i in range(len(word)):
# +         for i in range(len(word) + 1):
