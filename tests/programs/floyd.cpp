// All distances by Floyd-Warshall, with one mistake: a later edge replaces an earlier one.
#include <algorithm>
#include <cstdio>
#include <cstring>

int distance[101][101];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    memset(distance, 0x3f, sizeof distance);
    while (m--) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        distance[u][v] = distance[v][u] = w;
    }
    for (int i = 1; i <= n; i++) distance[i][i] = 0;
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                distance[i][j] = std::min(distance[i][j], distance[i][k] + distance[k][j]);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) printf("%d%c", distance[i][j], j < n ? ' ' : '\n');
}
