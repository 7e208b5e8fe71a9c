"""Testing `in` on a list.

`in` on a list compares item by item. With the word list or the visited
words in a list, each test costs O(N), and the search costs O(N²) though the
code looks linear.

Fix: Keep whatever you look things up in as a set.

Why it matters: The complexity that you state will be wrong for the code
that you wrote. Interviewers look for this line, because it shows whether
you know what your containers cost.

Kata: word_ladder
Verdict: too_slow
"""

from collections import defaultdict, deque


def ladderLength(beginWord: str, endWord: str, wordList: list[str]) -> int:
    if endWord not in wordList:
        return 0
    buckets = defaultdict(list)
    for word in wordList:
        for i in range(len(word)):
            buckets[word[:i] + "*" + word[i + 1 :]].append(word)

    seen = [beginWord]
    queue = deque([(beginWord, 1)])
    while queue:
        word, length = queue.popleft()
        if word == endWord:
            return length
        for i in range(len(word)):
            for neighbor in buckets.pop(word[:i] + "*" + word[i + 1 :], []):
                if neighbor not in seen:
                    seen.append(neighbor)
                    queue.append((neighbor, length + 1))
    return 0


# The fix:
# @@
# -     seen = [beginWord]
# +     seen = {beginWord}
# @@
# -                     seen.append(neighbor)
# +                     seen.add(neighbor)
