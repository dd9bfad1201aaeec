/* Right, with habits: its own bool, USACO's files, and the answer and a timing on stdout too. */
#include <stdio.h>
#include <time.h>

typedef enum { false, true } bool;

static const char *images[] = {"87654321", "41236785", "17245368"};
static int boards[40320], parent[40320];
static char letter[40320];
static bool seen[1 << 21]; /* The first seven cells, at three bits each, name a board. */

int main(void) {
    FILE *in = fopen("msquare.in", "r"), *out = fopen("msquare.out", "w");
    int target = 0, count = 1, at, length = 0;
    char word[23];
    for (int place = 0, cell; place < 8 && fscanf(in, "%d", &cell) == 1; place++)
        target = target * 8 + cell - 1;

    boards[0] = 01234567;
    seen[boards[0] / 8] = true;
    for (at = 0; boards[at] != target; at++) {
        for (int move = 0; move < 3; move++) {
            int next = 0;
            for (int place = 0; place < 8; place++)
                next = next * 8 + (boards[at] >> 3 * ('8' - images[move][place]) & 7);
            if (seen[next / 8]) continue;
            seen[next / 8] = true;
            boards[count] = next, parent[count] = at, letter[count++] = 'A' + move;
        }
    }
    for (int back = at; back; back = parent[back]) length++;
    word[length] = '\0';
    for (int place = length; at; at = parent[at]) word[--place] = letter[at];

    fprintf(out, "%d\n%s\n", length, word);
    printf("%d %s in %ld ticks\n", length, word, (long)clock());
    return fclose(in) | fclose(out);
}
