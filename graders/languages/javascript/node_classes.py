"""The node classes that LeetCode provides in JavaScript, with the same constructors."""

from graders.catalog.base.signature import GRAPH_NODE, LINKED_LIST, TREE

NODE_CLASSES = {
    TREE: """
        function NAME(val = 0, left = null, right = null) {
            this.val = val;
            this.left = left;
            this.right = right;
        }""",
    GRAPH_NODE: """
        function NAME(val = 0, neighbors = []) {
            this.val = val;
            this.neighbors = neighbors;
        }""",
    LINKED_LIST: """
        function NAME(val = 0, next = null) {
            this.val = val;
            this.next = next;
        }""",
}
