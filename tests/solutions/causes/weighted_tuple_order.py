import heapq, string
def cheapestLadder(beginWord, endWord, wordList, cost):
    words = set(wordList)
    pq = [(beginWord, 0)]
    best = {beginWord: 0}
    while pq:
        w, d = heapq.heappop(pq)
        if w == endWord:
            return d
        if d > best[w]: continue
        for i in range(len(w)):
            for c in string.ascii_lowercase:
                n = w[:i] + c + w[i+1:]
                nd = d + cost[c]
                if n in words and nd < best.get(n, float('inf')):
                    best[n] = nd
                    heapq.heappush(pq, (n, nd))
    return -1
