class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        seen, lengths = set(), []

        def extend(word, steps):
            if word == endWord:
                lengths.append(steps)
                return
            seen.add(word)
            for other in wordList:
                if other not in seen and sum(a != b for a, b in zip(word, other)) == 1:
                    extend(other, steps + 1)

        extend(beginWord, 0)
        return min(lengths, default=0)
