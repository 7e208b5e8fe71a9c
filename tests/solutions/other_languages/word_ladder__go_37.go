package katas

func ladderLength(beginWord string, endWord string, wordList []string) int {
	dict := map[string]bool{}
	for _, word := range wordList {
		dict[word] = true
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
					newWord := word[:j] + string(c) + word[j+1:]
					if dict[newWord] {
						queue = append(queue, newWord)
					}
				}
			}
		}
		level++
	}
	return 0
}
