class Solution {
    public int numIslands(char[][] grid) {
        int count = 0;
        boolean[][] seen = new boolean[grid.length][grid[0].length];
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < grid[0].length; j++) {
                if (grid[i][j] == '1' && !seen[i][j]) {
                    dfs(grid, seen, i, j);
                    count++;
                }
            }
        }
        return count;
    }
    private void dfs(char[][] grid, boolean[][] seen, int i, int j) {
        if (i < 0 || j < 0 || i >= grid.length || j >= grid[0].length) return;
        if (grid[i][j] == '0' || seen[i][j]) return;
        seen[i][j] = true;
        dfs(grid, seen, i + 1, j);
        dfs(grid, seen, i, j + 1);
        dfs(grid, seen, i, j - 1);
    }
}
