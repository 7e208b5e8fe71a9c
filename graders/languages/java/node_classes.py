"""The node classes that LeetCode provides in Java, with the same constructors."""

from graders.catalog.base.signature import GRAPH_NODE, LINKED_LIST, TREE

NODE_CLASSES = {
    TREE: """
        class NAME {
            int val;
            NAME left, right;
            NAME() {}
            NAME(int val) { this.val = val; }
            NAME(int val, NAME left, NAME right) {
                this.val = val;
                this.left = left;
                this.right = right;
            }
        }""",
    GRAPH_NODE: """
        class NAME {
            public int val;
            public List<NAME> neighbors;
            NAME() { this(0); }
            NAME(int val) { this(val, new ArrayList<>()); }
            NAME(int val, List<NAME> neighbors) {
                this.val = val;
                this.neighbors = neighbors;
            }
        }""",
    LINKED_LIST: """
        class NAME {
            int val;
            NAME next;
            NAME() {}
            NAME(int val) { this.val = val; }
            NAME(int val, NAME next) { this.val = val; this.next = next; }
        }""",
}
