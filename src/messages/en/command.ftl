### The commands but `audit`, `export` and `rate`, and the files that they read.

# `verify`.
start-is-for-digits = --start is for the digit game
moves-are-for-board = --moves is for the board
empty-shard = shard { $shard } is empty, so nothing was certified
nine-digits-are-slow = a start of nine digits takes a gigabyte of memory, and if its digits span a wide range, about an hour of CPU time
certifying = certifying
board-certified =
    board: the word to each of { n-boards }, of up to { n-moves }; { NUMBER($unreachable) } unreachable
      boards by distance from 0: { $layers }
digits-certified =
    digits: the distance from each start to every target
      length  starts  reachable pairs  greatest distance  starts with every path
agree = agree:
disagree = disagree:
all-certified = { $agree } each of these answers is certified by the reference's rules
shard-certified = { $agree } each of these answers in shard { $shard } is certified by the reference's rules
fast-solver-is-wrong = { $disagree } the fast solver { $violation }

# Labels.
error-label = error:
warning-label = warning:
labelled = { $label } { $text }
searching = searching

# Files.
stdin = stdin
cannot-write-results = cannot write the results
cannot-read = cannot read { $name }
cannot-write = cannot write { $name }
over-size-limit = it exceeds the limit of 256 MiB
query-is-no-file = cannot read { $name }: solve takes a file or stdin; try a pipe from echo, or fewest explain

# Mistakes on the command line.
moves-are-for-the-board = --moves is for the board
from-is-for-one-start = --from is for a board with one start
target-is-one-board = the target is one board, and a start goes after --from

# `explain`.
cannot-reach = { $start } cannot reach { $target }: { $reason }
not-among-numbers = it reaches { n-numbers }, and this is not among them
not-among-boards = these moves reach { n-boards }, and this is not among them
illegal-path = the solver gave an illegal path
takes = { $start } to { $target } takes { n-moves }
swap = swap the { $one } in place { $left } and the { $other } in place { $right }
delete = delete the { $digit } in place { $place }
insert = insert { $digit } between { $left } and { $right }
only-word = { $word }, the only shortest word
first-word = { $word }, the first of { $count } shortest words
first-of-countless = { $word }, the first of at least { $count } shortest words
start-label = start

# `faults`.
fault =
    { $name }: { $summary }
    {"  "}breaks    { $clause } in { $edition }
    {"  "}input     { $input }
    {"  "}expected  { $expected }
    {"  "}got       { $got }
and-more-lines = { $lines } / ... and { n-more }
