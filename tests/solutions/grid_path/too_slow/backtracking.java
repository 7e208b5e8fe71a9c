class Solution {
    private int best;

    public int shortestPathBinaryMatrix(int[][] grid) {
        best = Integer.MAX_VALUE;
        explore(grid, 0, 0, 1);
        return best == Integer.MAX_VALUE ? -1 : best;
    }

    private void explore(int[][] grid, int r, int c, int length) {
        int n = grid.length;
        if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] != 0) return;
        if (r == n - 1 && c == n - 1) {
            best = Math.min(best, length);
            return;
        }
        grid[r][c] = 1;
        for (int dr = -1; dr <= 1; dr++) {
            for (int dc = -1; dc <= 1; dc++) {
                explore(grid, r + dr, c + dc, length + 1);
            }
        }
        grid[r][c] = 0;
    }
}
