#include <bits/stdc++.h>
using namespace std;
const int INF = 2147483647;
int head[10001], to[500001], nxt[500001], val[500001], cnt, dis[10001];
bool inq[10001];
int main() {
    int n, m, s;
    scanf("%d%d%d", &n, &m, &s);
    while (m--) {
        int u, v, w;
        scanf("%d%d%d", &u, &v, &w);
        to[++cnt] = v; val[cnt] = w; nxt[cnt] = head[u]; head[u] = cnt;
    }
    for (int i = 1; i <= n; i++) dis[i] = INF;
    queue<int> q;
    q.push(s); dis[s] = 0; inq[s] = true;
    while (!q.empty()) {
        int u = q.front(); q.pop();
        inq[u] = false;
        for (int i = head[u]; i; i = nxt[i]) {
            int v = to[i];
            if (dis[v] > dis[u] + val[i]) {
                dis[v] = dis[u] + val[i];
                if (!inq[v]) { inq[v] = true; q.push(v); }
            }
        }
    }
    for (int i = 1; i <= n; i++) printf("%d ", dis[i]);
    return 0;
}
