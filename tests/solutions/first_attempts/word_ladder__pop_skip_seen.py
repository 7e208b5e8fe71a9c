class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        graph = defaultdict(list)
        for word in wordList:
            for i in range(len(word)):
                graph[word[:i] + '*' + word[i+1:]].append(word)
        seen = set()
        q = deque([(beginWord, 1)])
        while q:
            word, d = q.popleft()
            if word in seen:
                continue
            seen.add(word)
            if word == endWord:
                return d
            for i in range(len(word)):
                for nei in graph[word[:i] + '*' + word[i+1:]]:
                    if nei not in seen:
                        q.append((nei, d + 1))
        return 0
