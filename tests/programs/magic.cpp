// A solver of the magic board that passes the sample and is wrong. The README audits it.
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

int main() {
    const pair<char, string> moves[] = {{'A', "87654321"}, {'C', "17245368"}, {'B', "41236785"}};
    string target;
    for (char cell; cin >> cell;) target += cell;

    map<string, string> words{{"12345678", ""}};
    for (queue<string> todo({"12345678"}); !words.count(target); todo.pop()) {
        for (const auto &move : moves) {
            string next;
            for (char place : move.second) next += todo.front()[place - '1'];
            if (words.emplace(next, words[todo.front()] + move.first).second) todo.push(next);
        }
    }
    cout << words[target].size() << '\n' << words[target] << '\n';
}
