from collections import deque


def numBusesToDestination(routes, source, target):
    if source == target:
        return 0
    stops = [set(r) for r in routes]
    links = [[] for _ in routes]
    for a in range(len(stops)):
        for b in range(a):
            if not stops[a].isdisjoint(stops[b]):
                links[a].append(b)
                links[b].append(a)
    q = deque((a, 1) for a in range(len(stops)) if source in stops[a])
    taken = set()
    while q:
        a, count = q.popleft()
        taken.add(a)
        if target in stops[a]:
            return count
        for b in links[a]:
            if b not in taken:
                q.append((b, count + 1))
    return -1
