const MOVES = [[1, 0], [-1, 0], [0, 1], [0, -1]];

// `Node` means something else here, which only Clone Graph would mind.
type Node = [number, number];

function paint(grid: string[][], [row, col]: Node, from: string, to: string): number {
    if (grid[row]?.[col] !== from) return 0;
    grid[row][col] = to;
    for (const [down, right] of MOVES) paint(grid, [row + down, col + right], from, to);
    return 1;
}

function numIslands(grid: string[][]): number {
    let islands = 0;
    grid.forEach((cells, row) => {
        for (const col of cells.keys()) islands += paint(grid, [row, col], "1", "0");
    });
    return islands;
}

function solve(board: string[][]): void {
    board.forEach((cells, row) => {
        for (const col of cells.keys()) {
            const isInside = row > 0 && col > 0 && row < board.length - 1 && col < cells.length - 1;
            if (!isInside) paint(board, [row, col], "O", "#");
        }
    });
    for (const cells of board) cells.forEach((cell, col) => (cells[col] = cell === "#" ? "O" : "X"));
}

function cloneGraph(node: _Node | null, copies = new Map<_Node, _Node>()): _Node | null {
    if (node && !copies.has(node)) {
        copies.set(node, new _Node(node.val));
        copies.get(node).neighbors = node.neighbors.map((neighbor) => cloneGraph(neighbor, copies));
    }
    return copies.get(node) ?? null;
}

function levelOrder(root: TreeNode | null): number[][] {
    const levels: number[][] = [];
    for (let level = root ? [root] : []; level.length > 0; ) {
        levels.push(level.map((node) => node.val));
        level = level.flatMap((node) => [node.left, node.right]).filter(Boolean);
    }
    return levels;
}
