"""The node types that LeetCode provides in Go."""

from graders.catalog.base.signature import GRAPH_NODE, LINKED_LIST, TREE

NODE_CLASSES = {
    TREE: """
        type NAME struct {
            Val   int
            Left  *NAME
            Right *NAME
        }""",
    GRAPH_NODE: """
        type NAME struct {
            Val       int
            Neighbors []*NAME
        }""",
    LINKED_LIST: """
        type NAME struct {
            Val  int
            Next *NAME
        }""",
}
