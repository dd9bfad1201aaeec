int main() {
    string target;
    for (char cell; cin >> cell;) target += cell;
    const string word = search()[target];
    cout << word.size() << '\n' << word << '\n';
}
