package katas

func ladderLength(beginWord string, endWord string, wordList []string) int {
	dict := map[string]struct{}{}
	for _, w := range wordList {
		dict[w] = struct{}{}
	}
	queue := []string{beginWord}
	level := 1
	for len(queue) > 0 {
		size := len(queue)
		for i := 0; i < size; i++ {
			word := queue[0]
			queue = queue[1:]
			if word == endWord {
				return level
			}
			delete(dict, word)
			for j := 0; j < len(word); j++ {
				for c := 'a'; c <= 'z'; c++ {
					next := word[:j] + string(c) + word[j+1:]
					if _, ok := dict[next]; ok {
						queue = append(queue, next)
					}
				}
			}
		}
		level++
	}
	return 0
}
