#include <bits/stdc++.h>
using namespace std;
int f[101][101];
int main() {
    int n, m;
    cin >> n >> m;
    memset(f, 0x3f, sizeof f);
    for (int i = 1; i <= n; i++) f[i][i] = 0;
    while (m--) {
        int u, v, w;
        cin >> u >> v >> w;
        f[u][v] = f[v][u] = min(f[u][v], w);
    }
    for (int k = 1; k <= n; k++)
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                f[i][j] = min(f[i][j], f[i][k] + f[k][j]);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) cout << f[i][j] << " ";
        cout << endl;
    }
}
