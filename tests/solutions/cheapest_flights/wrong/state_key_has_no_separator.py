from heapq import heappop, heappush


def findCheapestPrice(n, flights, src, dst, k):
    leaving = [[] for _ in range(n)]
    for start, end, fare in flights:
        leaving[start].append((end, fare))
    heap, settled = [(0, src, 0)], set()
    while heap:
        paid, city, taken = heappop(heap)
        if city == dst:
            return paid
        key = str(city) + str(taken)
        if taken <= k and key not in settled:
            settled.add(key)
            for end, fare in leaving[city]:
                heappush(heap, (paid + fare, end, taken + 1))
    return -1
