class Solution {
    static final List<int[]> MOVES = List.of(new int[] {1, 0}, new int[] {-1, 0}, new int[] {0, 1}, new int[] {0, -1});

    int paint(char[][] grid, int row, int col, char from, char to) {
        if (row < 0 || col < 0 || row >= grid.length || col >= grid[0].length || grid[row][col] != from) return 0;
        grid[row][col] = to;
        MOVES.forEach(move -> paint(grid, row + move[0], col + move[1], from, to));
        return 1;
    }

    public int numIslands(char[][] grid) {
        int islands = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[0].length; col++) islands += paint(grid, row, col, '1', '0');
        }
        return islands;
    }

    public void solve(char[][] board) {
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[0].length; col++) {
                boolean isInside = row > 0 && col > 0 && row < board.length - 1 && col < board[0].length - 1;
                if (!isInside) paint(board, row, col, 'O', '#');
            }
        }
        for (char[] cells : board) {
            for (int col = 0; col < cells.length; col++) cells[col] = cells[col] == '#' ? 'O' : 'X';
        }
    }

    Map<Node, Node> copies = new HashMap<>();

    public Node cloneGraph(Node node) {
        if (node == null || copies.containsKey(node)) return copies.get(node);
        Node copy = new Node(node.val);
        copies.put(node, copy);
        for (Node neighbor : node.neighbors) copy.neighbors.add(cloneGraph(neighbor));
        return copy;
    }

    public List<List<Integer>> levelOrder(TreeNode root) {
        List<List<Integer>> levels = new ArrayList<>();
        Queue<TreeNode> queue = new ArrayDeque<>();
        if (root != null) queue.add(root);
        while (!queue.isEmpty()) {
            List<Integer> level = new ArrayList<>();
            for (int left = queue.size(); left > 0; left--) {
                TreeNode node = queue.poll();
                level.add(node.val);
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            levels.add(level);
        }
        return levels;
    }
}

// The file's own, with no constructor that takes nothing.
class TreeNode {
    int val;
    TreeNode left, right;

    TreeNode(int val) {
        this.val = val;
    }
}
