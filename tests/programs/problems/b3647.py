n, m = map(int, input().split())
d = [[0 if i == j else 10**9 for j in range(n)] for i in range(n)]
for _ in range(m):
    u, v, w = map(int, input().split())
    d[u - 1][v - 1] = d[v - 1][u - 1] = min(d[u - 1][v - 1], w)
for k in range(n):
    dk = d[k]
    for i in range(n):
        x = d[i][k]
        d[i] = [a if a < x + b else x + b for a, b in zip(d[i], dk)]
for row in d:
    print(*row)
