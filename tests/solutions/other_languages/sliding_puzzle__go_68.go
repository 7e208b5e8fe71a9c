package katas

type tray [6]int

var beside = [][]int{{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}}

func slidingPuzzle(board [][]int) int {
	var first tray
	copy(first[:3], board[0])
	copy(first[3:], board[1])
	goal := tray{1, 2, 3, 4, 5, 0}

	known := make(map[tray]bool)
	trays, moves := []tray{first}, []int{0}
	for len(trays) > 0 {
		t, m := trays[0], moves[0]
		trays, moves = trays[1:], moves[1:]
		if t == goal {
			return m
		}
		known[t] = true
		gap := 0
		for t[gap] != 0 {
			gap++
		}
		for _, k := range beside[gap] {
			u := t
			u[gap], u[k] = u[k], u[gap]
			if !known[u] {
				trays = append(trays, u)
				moves = append(moves, m+1)
			}
		}
	}
	return -1
}
