"""Edits for trees and for copies of a linked graph."""

import pytest

from tests.repair.rig import edit_giving

LEVELS = """
def levelOrder(root):
    levels, queue = [], deque([root])
    while queue:
        level = []
        for i in range(len(queue)):
            node = queue.popleft()
            if node.val and i < len(queue):
                level.append(node)
            queue.append(node.right)
            queue.append(node.left)
        levels.append(level)
    return levels
"""
VIEW = """
func rightSideView(root *TreeNode) []int {
	view := []int{}
	var walk func(node *TreeNode, depth int)
	walk = func(node *TreeNode, depth int) {
		if depth == len(view) {
			view = append(view, node.Val)
		}
		walk(node.Left, depth+1)
		walk(node.Right, depth+1)
	}
	walk(root, 0)
	return view
}
"""
CLONE_DFS = """
Node* cloneGraph(Node* node) {
    unordered_map<int, Node*> seen;
    if (!node) return node;
    if (seen.count(node->val)) return node;
    Node* copy = new Node(node->val);
    for (Node* other : node->neighbors) copy->neighbors.push_back(cloneGraph(other));
    seen[node->val] = copy;
    return copy;
}
"""
CLONE_BFS = """
function cloneGraph(node) {
    const copies = {}, queue = [node];
    copies[node] = new _Node(node.val);
    for (const current of queue) {
        for (const other of current.neighbors) {
            if (!copies[other]) {
                copies[other] = new _Node(other.val);
                queue.push(other);
                copies[current].neighbors.push(other);
            }
        }
    }
    return copies[node];
}
"""
CLONE_SKIP = """
func cloneGraph(node *Node) *Node {
	copies := map[*Node]*Node{node: {Val: node.Val}}
	for queue := []*Node{node}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, other := range at.Neighbors {
			if _, ok := copies[other]; ok {
				continue
			}
			copies[other] = &Node{Val: other.Val}
			queue = append(queue, other)
			copies[at].Neighbors = append(copies[at].Neighbors, copies[other])
		}
	}
	return copies[node]
}
"""
CHILD_LOOP = """
def levelOrder(root):
    queue = deque([root])
    while queue:
        node = queue.popleft()
        for child in (node.right, node.left):
            queue.append(child)
"""
ONE_SIDE = """
def rightSideView(root):
    levels, queue = [], deque([root])
    while queue:
        levels.append([node.val for node in queue])
        for _ in range(len(queue)):
            node = queue.popleft()
            if node.right:
                queue.append(node.right)
    return [max(level) for level in levels]
"""


@pytest.mark.parametrize(
    ("extension", "snippet", "fixed", "title"),
    [
        ("py", LEVELS, "if root is None: return []", "an empty tree"),
        ("py", LEVELS, "if node.left is not None: queue", "even when it is None"),
        ("py", LEVELS, "if i < len(queue):", "whose value is 0"),
        ("py", LEVELS, "and i < level_size", "changes while"),
        ("py", LEVELS, "level.append(node.val)", "not its value"),
        ("py", LEVELS, "append(node.left) queue.append(node.right)", "wrong order"),
        ("py", LEVELS, "if level: levels.append", "even when it is empty"),
        ("go", VIEW, "if root == nil { return nil }", "an empty tree"),
        ("go", VIEW, "if node == nil { return }", "does not stop"),
        ("go", VIEW, "walk(node.Right, depth+1) walk(node.Left", "wrong order"),
        ("cpp", CLONE_DFS, "count(node->val)) return seen[node->val];", "an original node"),
        ("cpp", CLONE_DFS, "seen[node->val] = copy; for", "after the recursion"),
        ("js", CLONE_BFS, "neighbors.push(copies[other]); } } }", "an original node"),
        ("js", CLONE_BFS, "queue.push(other); } copies[current]", "only if it is new"),
        ("js", CLONE_BFS, "return copies[node.val]", "the same string"),
        ("go", CLONE_SKIP, "copies[other]) continue", "only if it is new"),
        ("py", ONE_SIDE, "if node.left: queue.append(node.left) if", "never goes to the left"),
        ("py", CHILD_LOOP, "in (node.left, node.right)", "comes before the left child"),
        ("py", ONE_SIDE, "[level[-1] for", "picks by value"),
        ("py", ONE_SIDE.replace("max(level)", "level[0]"), "[level[-1] for", "wrong end"),
    ],
)
def test_the_bug_has_an_edit_that_names_it(extension, snippet, fixed, title):
    assert title in edit_giving(extension, snippet, fixed).title


def test_returning_a_null_node_is_not_a_shallow_copy():
    assert edit_giving("cpp", CLONE_DFS, "if (!node) return seen[") is None
