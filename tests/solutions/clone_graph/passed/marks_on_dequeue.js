function cloneGraph(node) {
    if (!node) return null;
    const copies = new Map([[node, new _Node(node.val)]]);
    const visited = new Set();
    const queue = [node];
    while (queue.length) {
        const current = queue.shift();
        if (visited.has(current)) continue;
        visited.add(current);
        for (const neighbor of current.neighbors) {
            if (!copies.has(neighbor)) copies.set(neighbor, new _Node(neighbor.val));
            copies.get(current).neighbors.push(copies.get(neighbor));
            if (!visited.has(neighbor)) queue.push(neighbor);
        }
    }
    return copies.get(node);
}
