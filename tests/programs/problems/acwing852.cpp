#include <bits/stdc++.h>
using namespace std;
const int N = 2001, M = 10000;
int n, m, h[N], e[M], w[M], ne[M], idx, dist[N], cnt[N];
bool st[N];
bool spfa() {
    queue<int> q;
    for (int i = 1; i <= n; i++) q.push(i), st[i] = true;
    while (q.size()) {
        int t = q.front();
        q.pop();
        st[t] = false;
        for (int i = h[t]; ~i; i = ne[i]) {
            int j = e[i];
            if (dist[j] > dist[t] + w[i]) {
                dist[j] = dist[t] + w[i];
                cnt[j] = cnt[t] + 1;
                if (cnt[j] >= n) return true;
                if (!st[j]) q.push(j), st[j] = true;
            }
        }
    }
    return false;
}
int main() {
    cin >> n >> m;
    memset(h, -1, sizeof h);
    while (m--) {
        int a, b, c;
        cin >> a >> b >> c;
        e[idx] = b, w[idx] = c, ne[idx] = h[a], h[a] = idx++;
    }
    puts(spfa() ? "Yes" : "No");
}
