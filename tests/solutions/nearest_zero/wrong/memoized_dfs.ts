function updateMatrix(mat: number[][]): number[][] {
  const rows = mat.length, cols = mat[0].length;
  const memo = mat.map((row) => row.map(() => -1));
  const onPath = mat.map((row) => row.map(() => false));
  function nearest(r: number, c: number): number {
    if (r < 0 || c < 0 || r >= rows || c >= cols || onPath[r][c]) return 100000;
    if (mat[r][c] === 0) return 0;
    if (memo[r][c] !== -1) return memo[r][c];
    onPath[r][c] = true;
    const best = Math.min(nearest(r + 1, c), nearest(r - 1, c), nearest(r, c + 1), nearest(r, c - 1));
    onPath[r][c] = false;
    memo[r][c] = best + 1;
    return best + 1;
  }
  return mat.map((row, r) => row.map((_, c) => nearest(r, c)));
}
