class Solution(object):
    def ladderLength(self, beginWord, endWord, wordList):
        pool = set(wordList)
        if endWord not in pool:
            return 0
        front, back = {beginWord}, {endWord}
        steps = 1
        while front:
            pool -= front
            steps += 1
            front = pool & {w[:i] + c + w[i + 1:]
                            for w in front
                            for i in range(len(w))
                            for c in "abcdefghijklmnopqrstuvwxyz"}
            if front & back:
                return steps
            if len(front) > len(back):
                front, back = back, front
        return 0
