import java.util.*;

class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] == 1) return -1;
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{0, 0, 1});
        while (!q.isEmpty()) {
            int[] p = q.poll();
            int r = p[0], c = p[1];
            if (r == n - 1 && c == n - 1) return p[2];
            grid[r][c] = 1;
            for (int i = Math.max(0, r - 1); i <= Math.min(n - 1, r + 1); i++)
                for (int j = Math.max(0, c - 1); j <= Math.min(n - 1, c + 1); j++)
                    if (grid[i][j] == 0) q.add(new int[]{i, j, p[2] + 1});
        }
        return -1;
    }
}
