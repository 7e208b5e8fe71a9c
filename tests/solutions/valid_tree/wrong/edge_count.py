def validTree(n, edges):
    return len(edges) == n - 1
