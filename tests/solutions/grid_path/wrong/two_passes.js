var shortestPathBinaryMatrix = function (grid) {
  const n = grid.length;
  if (grid[0][0] === 1) return -1;
  const dp = grid.map((row) => row.map(() => Infinity));
  dp[0][0] = 1;
  const behind = [[-1, -1], [-1, 0], [-1, 1], [0, -1]];
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      for (const [dr, dc] of behind) {
        if (grid[r][c] === 0 && r + dr >= 0 && c + dc >= 0 && c + dc < n) {
          dp[r][c] = Math.min(dp[r][c], dp[r + dr][c + dc] + 1);
        }
      }
    }
  }
  for (let r = n - 1; r >= 0; r--) {
    for (let c = n - 1; c >= 0; c--) {
      for (const [dr, dc] of behind) {
        if (grid[r][c] === 0 && r - dr < n && c - dc >= 0 && c - dc < n) {
          dp[r][c] = Math.min(dp[r][c], dp[r - dr][c - dc] + 1);
        }
      }
    }
  }
  return dp[n - 1][n - 1] === Infinity ? -1 : dp[n - 1][n - 1];
};
