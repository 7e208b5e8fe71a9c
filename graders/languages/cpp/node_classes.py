"""The node classes that LeetCode provides in C++, with the same constructors."""

from graders.catalog.base.signature import GRAPH_NODE, LINKED_LIST, TREE

NODE_CLASSES = {
    TREE: """
        struct NAME {
            int val;
            NAME *left, *right;
            NAME(int val = 0, NAME* left = nullptr, NAME* right = nullptr)
                : val(val), left(left), right(right) {}
        };""",
    GRAPH_NODE: """
        class NAME {
        public:
            int val;
            vector<NAME*> neighbors;
            NAME(int val = 0) : val(val) {}
            NAME(int val, vector<NAME*> neighbors)
                : val(val), neighbors(neighbors) {}
        };""",
    LINKED_LIST: """
        struct NAME {
            int val;
            NAME* next;
            NAME(int val = 0, NAME* next = nullptr) : val(val), next(next) {}
        };""",
}
