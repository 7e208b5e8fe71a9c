package katas

func ladderLength(beginWord string, endWord string, wordList []string) int {
	rest := make(map[string]bool, len(wordList))
	for _, w := range wordList {
		rest[w] = true
	}
	if !rest[endWord] {
		return 0
	}
	delete(rest, beginWord)
	delete(rest, endWord)
	top, bottom := map[string]bool{beginWord: true}, map[string]bool{endWord: true}
	for n := 2; len(top) > 0 && len(bottom) > 0; n++ {
		if len(top) > len(bottom) {
			top, bottom = bottom, top
		}
		grown := map[string]bool{}
		for w := range top {
			for i := range w {
				for _, c := range "abcdefghijklmnopqrstuvwxyz" {
					t := w[:i] + string(c) + w[i+1:]
					if bottom[t] {
						return n
					}
					if rest[t] {
						delete(rest, t)
						grown[t] = true
					}
				}
			}
		}
		top = grown
	}
	return 0
}
