func shortestPathBinaryMatrix(grid [][]int) int {
	n := len(grid)
	best := -1
	var walk func(r, c, length int)
	walk = func(r, c, length int) {
		if r < 0 || c < 0 || r >= n || c >= n || grid[r][c] == 1 {
			return
		}
		if r == n-1 && c == n-1 {
			if best == -1 || length < best {
				best = length
			}
			return
		}
		grid[r][c] = 1
		for dr := -1; dr <= 1; dr++ {
			for dc := -1; dc <= 1; dc++ {
				walk(r+dr, c+dc, length+1)
			}
		}
	}
	walk(0, 0, 1)
	return best
}
