#include <bits/stdc++.h>
using namespace std;
using ll = long long;
const ll INF = 1e18;
int main() {
    int n, m, s, t;
    scanf("%d %d %d %d", &n, &m, &s, &t);
    vector<vector<pair<int, int>>> g(n);
    for (int i = 0; i < m; i++) {
        int a, b, c;
        scanf("%d %d %d", &a, &b, &c);
        g[a].emplace_back(b, c);
    }
    vector<ll> dist(n, INF);
    vector<int> from(n, -1);
    priority_queue<pair<ll, int>, vector<pair<ll, int>>, greater<pair<ll, int>>> pq;
    pq.emplace(dist[s] = 0, s);
    while (!pq.empty()) {
        ll d = pq.top().first;
        int v = pq.top().second;
        pq.pop();
        if (d > dist[v]) continue;
        for (auto e : g[v])
            if (d + e.second < dist[e.first]) {
                from[e.first] = v;
                pq.emplace(dist[e.first] = d + e.second, e.first);
            }
    }
    if (dist[t] == INF) { puts("-1"); return 0; }
    vector<int> path = {t};
    while (path.back() != s) path.push_back(from[path.back()]);
    printf("%lld %d\n", dist[t], (int)path.size() - 1);
    for (int i = path.size() - 1; i > 0; i--) printf("%d %d\n", path[i], path[i - 1]);
}
