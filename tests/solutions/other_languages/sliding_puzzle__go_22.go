package katas

type tray [6]int

var beside = [6][]int{{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}}

func (t tray) successors() []tray {
	gap := 0
	for t[gap] != 0 {
		gap++
	}
	var all []tray
	for _, k := range beside[gap] {
		u := t
		u[gap], u[k] = u[k], 0
		all = append(all, u)
	}
	return all
}

func slidingPuzzle(board [][]int) int {
	var start tray
	copy(start[:3], board[0])
	copy(start[3:], board[1])

	times := map[tray]int{}
	frontier := []tray{start}
	for moves := 0; len(frontier) > 0; moves++ {
		var later []tray
		for _, t := range frontier {
			if times[t]++; times[t] > 1 {
				continue
			}
			if t == (tray{1, 2, 3, 4, 5, 0}) {
				return moves
			}
			later = append(later, t.successors()...)
		}
		frontier = later
	}
	return -1
}
