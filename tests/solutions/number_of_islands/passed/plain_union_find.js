function numIslands(grid) {
    const rows = grid.length, cols = grid[0].length;
    const parent = Array.from({ length: rows * cols }, (_, cell) => cell);
    const find = (cell) => {
        while (parent[cell] !== cell) cell = parent[cell];
        return cell;
    };
    let count = 0;
    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            if (grid[r][c] === "0") continue;
            count++;
            for (const [a, b] of [[r - 1, c], [r, c - 1]]) {
                if (a < 0 || b < 0 || grid[a][b] === "0") continue;
                const one = find(r * cols + c), other = find(a * cols + b);
                if (one !== other) {
                    parent[other] = one;
                    count--;
                }
            }
        }
    }
    return count;
}
