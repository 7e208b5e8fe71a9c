import heapq
from collections import deque


def _corridors(tiles, origin):
    """Distances from origin to each letter reachable over plain floor."""
    distance = {origin: 0}
    pending = deque([origin])
    found = {}
    while pending:
        row, col = here = pending.popleft()
        if here != origin and tiles[here].isalpha():
            found[tiles[here]] = distance[here]
            continue
        for there in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if there in tiles and there not in distance:
                distance[there] = distance[here] + 1
                pending.append(there)
    return found


def shortestPathAllKeys(grid):
    tiles = {(r, c): ch for r, row in enumerate(grid) for c, ch in enumerate(row) if ch != "#"}
    graph = {ch: _corridors(tiles, cell) for cell, ch in tiles.items() if ch != "."}
    key_count = sum(name.islower() for name in graph)

    best = {("@", ""): 0}
    heap = [(0, "@", "")]
    while heap:
        walked, place, held = heapq.heappop(heap)
        if walked > best[place, held]:
            continue
        if len(held) == key_count:
            return walked
        for name, length in graph[place].items():
            if name.isupper() and name.lower() not in held:
                continue
            ring = "".join(sorted({*held, name})) if name.islower() else held
            if walked + length < best.get((name, ring), float("inf")):
                best[name, ring] = walked + length
                heapq.heappush(heap, (walked + length, name, ring))
    return -1
