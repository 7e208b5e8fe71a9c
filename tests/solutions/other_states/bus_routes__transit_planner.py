from collections import defaultdict, deque
from typing import List


class Solution:
    def numBusesToDestination(self, routes: List[List[int]], source: int, target: int) -> int:
        lines_at = defaultdict(list)
        for line, stops in enumerate(routes):
            for stop in stops:
                lines_at[stop].append(line)

        boarded = [False] * len(routes)
        rides = {source: 0}
        reachable = deque([source])
        while reachable and target not in rides:
            stop = reachable.popleft()
            for line in lines_at[stop]:
                if boarded[line]:
                    continue
                boarded[line] = True
                for onward in routes[line]:
                    if onward not in rides:
                        rides[onward] = rides[stop] + 1
                        reachable.append(onward)
        return rides.get(target, -1)
