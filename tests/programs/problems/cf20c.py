import sys
from heapq import heappush, heappop


def main():
    read = sys.stdin.buffer.readline
    n, m = map(int, read().split())
    g = [[] for _ in range(n + 1)]
    for _ in range(m):
        u, v, w = map(int, read().split())
        g[u].append((v, w))
        g[v].append((u, w))
    dist = [10**11] * (n + 1)
    par = [0] * (n + 1)
    dist[1] = 0
    heap = [(0, 1)]
    while heap:
        d, u = heappop(heap)
        if d > dist[u]:
            continue
        for v, w in g[u]:
            if d + w < dist[v]:
                dist[v] = d + w
                par[v] = u
                heappush(heap, (d + w, v))
    if not par[n]:
        print(-1)
        return
    path = []
    while n:
        path.append(n)
        n = par[n]
    print(" ".join(map(str, path[::-1])))


main()
