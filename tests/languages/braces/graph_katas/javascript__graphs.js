"use strict";

// As NeetCode writes it: a class, and `Node` with no underscore.
class Solution {
    copies = new Map();

    paint(grid, row, col, from, to) {
        if (grid[row]?.[col] !== from) return 0;
        grid[row][col] = to;
        [[1, 0], [-1, 0], [0, 1], [0, -1]].forEach(([down, right]) => {
            this.paint(grid, row + down, col + right, from, to);
        });
        return 1;
    }

    numIslands(grid) {
        let islands = 0;
        grid.forEach((cells, row) => {
            for (const col of cells.keys()) islands += this.paint(grid, row, col, "1", "0");
        });
        return islands;
    }

    solve(board) {
        board.forEach((cells, row) => {
            for (const col of cells.keys()) {
                const isInside = row > 0 && col > 0 && row < board.length - 1 && col < cells.length - 1;
                if (!isInside) this.paint(board, row, col, "O", "#");
            }
        });
        for (const cells of board) cells.forEach((cell, col) => (cells[col] = cell === "#" ? "O" : "X"));
    }

    cloneGraph(node) {
        if (node instanceof Node && !this.copies.has(node)) {
            this.copies.set(node, new Node(node.val));
            this.copies.get(node).neighbors = node.neighbors.map((neighbor) => this.cloneGraph(neighbor));
        }
        return this.copies.get(node) ?? null;
    }

    levelOrder(root) {
        const levels = [], queue = new Queue(root ? [root] : []);
        while (!queue.isEmpty()) {
            levels.push([]);
            for (let left = queue.size(); left > 0; left--) {
                const node = queue.pop();
                levels.at(-1).push(node.val);
                if (node.left) queue.push(node.left);
                if (node.right) queue.push(node.right);
            }
        }
        return levels;
    }
}
