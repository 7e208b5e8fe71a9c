class Solution:
    def networkDelayTime(self, times, n, k):
        dist = [[0 if i == j else inf for j in range(n)] for i in range(n)]
        for u, v, w in times:
            dist[u - 1][v - 1] = w
        for via in range(n):
            for i in range(n):
                for j in range(n):
                    dist[i][j] = min(dist[i][j], dist[i][via] + dist[via][j])
        last = max(dist[k - 1])
        return last if last < inf else -1
