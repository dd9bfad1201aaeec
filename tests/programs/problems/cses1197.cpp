#include <bits/stdc++.h>
using namespace std;
int a[5000], b[5000], c[5000], p[2501];
long long d[2501];
int main() {
    int n, m, x = 0;
    cin >> n >> m;
    for (int i = 0; i < m; i++) cin >> a[i] >> b[i] >> c[i];
    for (int r = 0; r < n; r++) {
        x = 0;
        for (int i = 0; i < m; i++)
            if (d[a[i]] + c[i] < d[b[i]]) {
                d[b[i]] = d[a[i]] + c[i];
                p[b[i]] = a[i];
                x = b[i];
            }
    }
    if (!x) { cout << "NO\n"; return 0; }
    for (int i = 0; i < n; i++) x = p[x];
    vector<int> cyc = {x};
    for (int v = p[x]; v != x; v = p[v]) cyc.push_back(v);
    cyc.push_back(x);
    reverse(cyc.begin(), cyc.end());
    cout << "YES\n";
    for (int v : cyc) cout << v << " ";
    cout << endl;
}
