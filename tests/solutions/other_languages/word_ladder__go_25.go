package katas

import "container/list"

type entry struct {
	word  string
	depth int
}

func ladderLength(beginWord string, endWord string, wordList []string) int {
	graph := make(map[string][]string)
	for _, w := range wordList {
		for i := range w {
			k := w[:i] + "*" + w[i+1:]
			graph[k] = append(graph[k], w)
		}
	}

	visited := make(map[string]struct{})
	l := list.New()
	l.PushBack(entry{beginWord, 1})
	for l.Len() != 0 {
		e := l.Remove(l.Front()).(entry)
		if _, ok := visited[e.word]; ok {
			continue
		}
		visited[e.word] = struct{}{}
		if e.word == endWord {
			return e.depth
		}
		for i := range e.word {
			for _, nb := range graph[e.word[:i]+"*"+e.word[i+1:]] {
				if _, ok := visited[nb]; !ok {
					l.PushBack(entry{nb, e.depth + 1})
				}
			}
		}
	}
	return 0
}
