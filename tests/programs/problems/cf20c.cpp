#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
const int N = 100001, M = 200001;
const ll INF = 1e18;
struct Edge { int to, w, next; } e[M];
int head[N], pre[N], tot;
ll d[N];
void add(int u, int v, int w) { e[++tot] = {v, w, head[u]}; head[u] = tot; }
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        add(u, v, w);
        add(v, u, w);
    }
    fill(d + 2, d + n + 1, INF);
    priority_queue<pair<ll, int>> pq;
    pq.push({0, 1});
    while (!pq.empty()) {
        ll du = -pq.top().first;
        int u = pq.top().second;
        pq.pop();
        if (du != d[u]) continue;
        for (int i = head[u]; i; i = e[i].next) {
            int v = e[i].to;
            if (du + e[i].w < d[v]) {
                d[v] = du + e[i].w;
                pre[v] = u;
                pq.push({-d[v], v});
            }
        }
    }
    if (d[n] == INF) { puts("-1"); return 0; }
    vector<int> path;
    for (int v = n; v; v = pre[v]) path.push_back(v);
    for (int i = path.size() - 1; i >= 0; i--) printf("%d ", path[i]);
}
