// The file's own, with its fields in another order.
type TreeNode struct {
	Left, Right *TreeNode
	Val         int
}

func paint(grid [][]byte, startRow, startCol int, from, to byte) int {
	var visit func(row, col int) int
	visit = func(row, col int) int {
		if row < 0 || col < 0 || row >= len(grid) || col >= len(grid[0]) || grid[row][col] != from {
			return 0
		}
		grid[row][col] = to
		for _, move := range [][]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			visit(row+move[0], col+move[1])
		}
		return 1
	}
	return visit(startRow, startCol)
}

func numIslands(grid [][]byte) (islands int) {
	for row := range grid {
		for col := range grid[row] {
			islands += paint(grid, row, col, '1', '0')
		}
	}
	return islands
}

func solve(board [][]byte) {
	for row := range board {
		for col := range board[row] {
			if row == 0 || col == 0 || row == len(board)-1 || col == len(board[0])-1 {
				paint(board, row, col, 'O', '#')
			}
		}
	}
	for _, cells := range board {
		for col, cell := range cells {
			if cells[col] = 'X'; cell == '#' {
				cells[col] = 'O'
			}
		}
	}
}

func cloneGraph(start *Node) *Node {
	copies := map[*Node]*Node{}
	var clone func(node *Node) *Node
	clone = func(node *Node) *Node {
		if node != nil && copies[node] == nil {
			copies[node] = &Node{node.Val, nil}
			for _, neighbor := range node.Neighbors {
				copies[node].Neighbors = append(copies[node].Neighbors, clone(neighbor))
			}
		}
		return copies[node]
	}
	return clone(start)
}

func levelOrder(root *TreeNode) (levels [][]int) {
	for queue := []*TreeNode{root}; root != nil && len(queue) > 0; {
		var level []int
		for left := len(queue); left > 0; left-- {
			node := queue[0]
			queue = queue[1:]
			level = append(level, node.Val)
			for _, child := range []*TreeNode{node.Left, node.Right} {
				if child != nil {
					queue = append(queue, child)
				}
			}
		}
		levels = append(levels, level)
	}
	return levels
}
