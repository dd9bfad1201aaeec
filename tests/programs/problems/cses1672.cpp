#include <bits/stdc++.h>
using namespace std;
const long long INF = 1e18;
long long d[500][500];
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) d[i][j] = i == j ? 0 : INF;
    while (m--) {
        int a, b;
        long long c;
        cin >> a >> b >> c;
        a--, b--;
        d[a][b] = d[b][a] = min(d[a][b], c);
    }
    for (int k = 0; k < n; k++)
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    while (q--) {
        int a, b;
        cin >> a >> b;
        cout << (d[a - 1][b - 1] == INF ? -1 : d[a - 1][b - 1]) << '\n';
    }
}
