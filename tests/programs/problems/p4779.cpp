#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;
vector<pii> g[100001];
int dis[100001];
int main() {
    int n, m, s;
    scanf("%d%d%d", &n, &m, &s);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d%d%d", &u, &v, &w);
        g[u].push_back({v, w});
    }
    memset(dis, 0x3f, sizeof dis);
    priority_queue<pii, vector<pii>, greater<pii>> q;
    dis[1] = 0;
    q.push({0, 1});
    while (!q.empty()) {
        pii t = q.top(); q.pop();
        int u = t.second;
        if (t.first > dis[u]) continue;
        for (pii e : g[u])
            if (dis[e.first] > dis[u] + e.second) {
                dis[e.first] = dis[u] + e.second;
                q.push({dis[e.first], e.first});
            }
    }
    for (int i = 1; i <= n; i++) printf("%d%c", dis[i], i == n ? '\n' : ' ');
}
