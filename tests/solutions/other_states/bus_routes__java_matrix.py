from collections import deque


class Solution:
    def numBusesToDestination(self, routes, source, target):
        if source == target:
            return 0
        busCount = len(routes)
        stopSets = [set(route) for route in routes]
        adjacency = [[] for i in range(busCount)]
        for i in range(busCount):
            for j in range(i + 1, busCount):
                if not stopSets[i].isdisjoint(stopSets[j]):
                    adjacency[i].append(j)
                    adjacency[j].append(i)
        usedBus = [False] * busCount
        busQueue = deque()
        for i in range(busCount):
            if source in stopSets[i]:
                busQueue.append([i, 1])
        while len(busQueue) > 0:
            entry = busQueue.popleft()
            usedBus[entry[0]] = True
            if target in stopSets[entry[0]]:
                return entry[1]
            for nextBus in adjacency[entry[0]]:
                if not usedBus[nextBus]:
                    busQueue.append([nextBus, entry[1] + 1])
        return -1
