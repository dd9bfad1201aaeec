#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

const string SOLVED = "12345678";
const string IMAGES[] = {"87654321", "41236785", "17245368"};

// The first shortest word from the solved board to every board.
map<string, string> search() {
    map<string, string> words{{SOLVED, ""}};
    queue<string> todo({SOLVED});
    for (; !todo.empty(); todo.pop()) {
        const string board = todo.front(), word = words[board];
        for (char letter : string("ABC")) {
            string next;
            for (char place : IMAGES[letter - 'A']) next += board[place - '1'];
            if (words.emplace(next, word + letter).second) todo.push(next);
        }
    }
    return words;
}

