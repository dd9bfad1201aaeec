// Right, with habits: `register`, a file for local use only, no final newline, and a pause that
// starts a child and writes to stderr.
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <string>
#include <unordered_map>
using namespace std;

const char *images[] = {"87654321", "41236785", "17245368"};

int main() {
#ifndef ONLINE_JUDGE
    freopen("local.txt", "r", stdin);
#endif
    string target;
    for (char cell; cin >> cell;) target += cell;
    unordered_map<string, string> words{{"12345678", ""}};
    for (deque<string> todo{"12345678"}; !words.count(target); todo.pop_front()) {
        for (register int move = 0; move < 3; move++) {
            string next = todo[0];
            for (int place = 0; place < 8; place++) next[place] = todo[0][images[move][place] - '1'];
            if (words.emplace(next, words[todo[0]] + char('A' + move)).second) todo.push_back(next);
        }
    }
    cout << words[target].size();
    if (!words[target].empty()) cout << '\n' << words[target];
    cout.flush();
    system("pause");
}
