from collections import deque

n, m = map(int, input().split())
g = [input().split() for _ in range(n)]
d = {(0, 0): 0}
q = deque([(0, 0)])
while (n - 1, m - 1) not in d:
    x, y = q.popleft()
    for a, b in (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1):
        if 0 <= a < n and 0 <= b < m and g[a][b] == "0" and (a, b) not in d:
            d[a, b] = d[x, y] + 1
            q.append((a, b))
print(d[n - 1, m - 1])
