// Breadth-first search from all the rotten oranges at once. The last layer gives the time.
// Invariant: an orange rots in `crate` as it is queued. O(cells) time and space.

#include <array>
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        const int moves[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        vector<vector<int>> crate = grid;
        int rows = crate.size(), columns = crate[0].size(), fresh = 0;
        queue<array<int, 3>> waiting;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (crate[r][c] == 1) fresh++;
                if (crate[r][c] == 2) waiting.push({r, c, 0});
            }
        }

        int last = 0;
        while (!waiting.empty()) {
            auto [row, column, minute] = waiting.front();
            waiting.pop();
            last = minute;
            for (auto [down, across] : moves) {
                int r = row + down, c = column + across;
                if (r >= 0 && r < rows && c >= 0 && c < columns && crate[r][c] == 1) {
                    crate[r][c] = 2;
                    fresh--;
                    waiting.push({r, c, minute + 1});
                }
            }
        }
        return fresh > 0 ? -1 : last;
    }
};
