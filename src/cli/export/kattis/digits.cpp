#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string start;
    int count;
    cin >> start >> count;

    unordered_map<string, int> moves{{start, 0}};
    queue<string> todo({start});
    for (; !todo.empty(); todo.pop()) {
        const string number = todo.front();
        const size_t length = number.size();
        const int further = moves[number] + 1;
        auto visit = [&](const string &next) {
            if (moves.insert({next, further}).second) todo.push(next);
        };
        for (size_t i = 0; i < length; i++) {
            for (size_t j = i + 1; j < length; j++) {
                string next = number;
                swap(next[i], next[j]);
                visit(next);
            }
            if (length > 1) visit(string(number).erase(i, 1));
            if (i > 0 && length < start.size())
                for (char digit = number[i - 1] + 1; digit < number[i]; digit++)
                    visit(string(number).insert(i, 1, digit));
        }
    }

    for (string target; count-- && cin >> target;) {
        auto found = moves.find(target);
        cout << (found == moves.end() ? -1 : found->second) << '\n';
    }
}
