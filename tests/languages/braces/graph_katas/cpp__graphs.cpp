// The file's own, with no constructor that takes nothing.
struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int x) : val(x), left(NULL), right(NULL) {}
};

class Solution {
    int paint(vector<vector<char>>& grid, int startRow, int startCol, char from, char to) {
        int rows = grid.size(), cols = grid[0].size();
        function<int(int, int)> visit = [&](int row, int col) {
            if (row < 0 || col < 0 || row >= rows || col >= cols || grid[row][col] != from) return 0;
            grid[row][col] = to;
            vector<pair<int, int>> moves = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
            for (auto [down, right] : moves) visit(row + down, col + right);
            return 1;
        };
        return visit(startRow, startCol);
    }

public:
    int numIslands(vector<vector<char>> grid) {
        int islands = 0;
        for (int row = 0; row < grid.size(); row++) {
            for (int col = 0; col < grid[0].size(); col++) islands += paint(grid, row, col, '1', '0');
        }
        return islands;
    }

    void solve(vector<vector<char>>& board) {
        for (int row = 0; row < board.size(); row++) {
            for (int col = 0; col < board[0].size(); col++) {
                bool isInside = row > 0 && col > 0 && row < board.size() - 1 && col < board[0].size() - 1;
                if (!isInside) paint(board, row, col, 'O', '#');
            }
        }
        for (auto& cells : board) {
            for (char& cell : cells) cell = cell == '#' ? 'O' : 'X';
        }
    }

    Node* cloneGraph(Node* node) {
        unordered_map<Node*, Node*> copies;
        return clone(node, copies);
    }

    Node* clone(Node* node, unordered_map<Node*, Node*>& copies) {
        if (!node || copies.count(node)) return copies[node];
        Node* copy = copies[node] = new Node(node->val);
        for (Node* neighbor : node->neighbors) copy->neighbors.push_back(clone(neighbor, copies));
        return copy;
    }

    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        queue<TreeNode*> pending;
        if (root) pending.push(root);
        while (!pending.empty()) {
            levels.emplace_back();
            for (int left = pending.size(); left > 0; left--) {
                TreeNode* node = pending.front();
                pending.pop();
                levels.back().push_back(node->val);
                if (node->left) pending.push(node->left);
                if (node->right) pending.push(node->right);
            }
        }
        return levels;
    }
};
