#include <bits/stdc++.h>
using namespace std;
const int MAXV = 100000, MAXE = 500000, INF = 1 << 30;
struct Edge { int to, cost, next; } es[MAXE];
int first[MAXV], d[MAXV];
int main() {
    int V, E, r;
    cin >> V >> E >> r;
    fill(first, first + V, -1);
    for (int i = 0; i < E; i++) {
        int s;
        cin >> s >> es[i].to >> es[i].cost;
        es[i].next = first[s];
        first[s] = i;
    }
    fill(d, d + V, INF);
    d[r] = 0;
    set<pair<int, int>> que;
    que.insert({0, r});
    while (!que.empty()) {
        int u = que.begin()->second;
        que.erase(que.begin());
        for (int i = first[u]; i >= 0; i = es[i].next) {
            int v = es[i].to;
            if (d[u] + es[i].cost < d[v]) {
                que.erase({d[v], v});
                d[v] = d[u] + es[i].cost;
                que.insert({d[v], v});
            }
        }
    }
    for (int i = 0; i < V; i++) {
        if (d[i] == INF) cout << "INF" << endl;
        else cout << d[i] << endl;
    }
}
