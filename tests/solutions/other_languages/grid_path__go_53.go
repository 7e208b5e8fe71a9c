package katas

type point struct{ r, c int }

func shortestPathBinaryMatrix(grid [][]int) int {
	n := len(grid)
	if grid[0][0] == 1 {
		return -1
	}
	visited := map[point]bool{}
	queue := []point{{0, 0}}
	length := 0
	for len(queue) > 0 {
		length++
		width := len(queue)
		for _, p := range queue[:width] {
			visited[p] = true
			if p.r == n-1 && p.c == n-1 {
				return length
			}
			for dr := -1; dr <= 1; dr++ {
				for dc := -1; dc <= 1; dc++ {
					np := point{p.r + dr, p.c + dc}
					if np.r < 0 || np.c < 0 || np.r >= n || np.c >= n {
						continue
					}
					if grid[np.r][np.c] == 0 && !visited[np] {
						queue = append(queue, np)
					}
				}
			}
		}
		queue = queue[width:]
	}
	return -1
}
