func cloneGraph(node *Node) *Node {
	if node == nil {
		return nil
	}
	copies := map[*Node]*Node{}
	copies[node] = &Node{Val: node.Val}
	queue := []*Node{node}
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		for _, nb := range cur.Neighbors {
			if _, ok := copies[nb]; !ok {
				copies[nb] = &Node{Val: nb.Val}
				queue = append(queue, nb)
			}
			copies[cur].Neighbors = append(copies[cur].Neighbors, nb)
		}
	}
	return copies[node]
}
