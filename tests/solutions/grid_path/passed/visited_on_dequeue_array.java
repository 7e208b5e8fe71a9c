class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] == 1) return -1;
        int[] queue = new int[8 * n * n + 1];
        int head = 0, tail = 0;
        queue[tail++] = 0;
        for (int length = 1; head < tail; length++) {
            for (int end = tail; head < end; ) {
                int cell = queue[head++];
                int r = cell / n, c = cell % n;
                if (grid[r][c] == 1) continue;
                grid[r][c] = 1;
                if (r == n - 1 && c == n - 1) return length;
                for (int nr = r - 1; nr <= r + 1; nr++) {
                    for (int nc = c - 1; nc <= c + 1; nc++) {
                        if (nr < 0 || nc < 0 || nr >= n || nc >= n || grid[nr][nc] == 1) continue;
                        queue[tail++] = nr * n + nc;
                    }
                }
            }
        }
        return -1;
    }
}
