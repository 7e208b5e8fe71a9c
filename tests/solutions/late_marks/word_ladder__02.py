import collections


def ladderLength(beginWord: str, endWord: str, wordList: list[str]) -> int:
    if endWord not in wordList:
        return 0
    # h*t -> hot, hit
    nei = collections.defaultdict(list)
    for w in wordList:
        for j in range(len(w)):
            nei[w[:j] + "*" + w[j + 1:]].append(w)

    seen = set()
    queue = collections.deque([beginWord])
    res = 1
    while queue:
        for _ in range(len(queue)):
            w = queue.popleft()
            if w == endWord:
                return res
            if w not in seen:
                seen.add(w)
                for j in range(len(w)):
                    for other in nei[w[:j] + "*" + w[j + 1:]]:
                        if other not in seen:
                            queue.append(other)
        res += 1
    return 0
