#include <bits/stdc++.h>
using namespace std;
string g[1000];
char how[1000][1000];
int dx[] = {0, 0, -1, 1}, dy[] = {-1, 1, 0, 0};
int main() {
    int n, m, ax = 0, ay = 0, bx = 0, by = 0;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        cin >> g[i];
        for (int j = 0; j < m; j++) {
            if (g[i][j] == 'A') ax = i, ay = j;
            if (g[i][j] == 'B') bx = i, by = j;
        }
    }
    queue<pair<int, int>> q;
    q.push({ax, ay});
    g[ax][ay] = '#';
    while (!q.empty()) {
        auto c = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int x = c.first + dx[k], y = c.second + dy[k];
            if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == '#') continue;
            g[x][y] = '#';
            how[x][y] = k;
            q.push({x, y});
        }
    }
    if (g[bx][by] == 'B') { cout << "NO\n"; return 0; }
    string s;
    while (bx != ax || by != ay) {
        int k = how[bx][by];
        s += "LRUD"[k];
        bx -= dx[k], by -= dy[k];
    }
    reverse(s.begin(), s.end());
    cout << "YES\n" << s.size() << "\n" << s << "\n";
}
