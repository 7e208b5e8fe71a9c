class Solution {
public:
    int minutes = 0;

    void spread(vector<vector<int>>& grid, int r, int c, int time) {
        minutes = max(minutes, time);
        int steps[5] = {0, 1, 0, -1, 0};
        for (int i = 0; i < 4; i++) {
            int nr = r + steps[i], nc = c + steps[i + 1];
            if (nr < 0 || nc < 0 || nr >= grid.size() || nc >= grid[0].size()) continue;
            if (grid[nr][nc] != 1) continue;
            grid[nr][nc] = 3;
            spread(grid, nr, nc, time + 1);
        }
    }

    int orangesRotting(vector<vector<int>>& grid) {
        for (int r = 0; r < grid.size(); r++)
            for (int c = 0; c < grid[0].size(); c++)
                if (grid[r][c] == 2) spread(grid, r, c, 0);
        for (auto& row : grid)
            for (int value : row)
                if (value == 1) return -1;
        return minutes;
    }
};
