### What is wrong with an input, why an answer is refused, and shared punctuation.

comma = ,{" "}
colon = :{" "}
semicolon = ;{" "}
full-stop = .{" "}
luogu = Luogu

# Jobs that are too large.
table-is-wrong = nobody can be judged under these moves, because fewest's own fast solver { $violation }
cannot-write-answers = cannot write the answers

# The parts of an input or an output.
the-start = the start
the-count = the count
the-count-of-targets = the count of targets
the-cap = the cap
a-cap-or-the-end = a cap on the moves, or -1 to end
a-target = a target
a-board = a board
a-cell = a cell from 1 to 8
cells = { n-cells }
next-token = the next number or cell, with no sign or zero to spare
a-space = a space
end-of-line = the end of the line
end-of-file = the end of the file
end-of-input = the end of the input
carriage-return = a carriage return (lines must end with LF alone)
byte-order-mark = a byte order mark
not-ascii = the byte { $byte }, which is not ASCII
the-distance = the distance
the-move-count = the count
the-word = the word

# Inputs.
at-place = line { $line }, column { $column }: { $cause }
note-at-line = line { $line }: { $warning }
found-instead = expected { $expected }, found { $found }
input-ends = expected { $expected }, but the input ends
input-too-large = the input exceeds the limit of 256 MiB
too-many-queries = the input exceeds the limit of 10,000,000 queries or cases
no-room-for-cases = not enough memory for the cases
no-room-for-targets = not enough memory for the targets
bad-start = the start { $cause }
too-few-targets = the count is { $count }, but the input has only { n-targets }
too-many-targets = the count is { $count }, but more targets follow
thousands-separator = write { $what } without a thousands separator
zero-is-unreachable = a target holds a 0, which no move makes; each such target is -1
run-of-cells = a board has 8 cells, and { $text } has { $size }
short-board = a cell is missing: the board stops after { $cells } of 8
read-clockwise = two rows of four are read clockwise, as the judge reads them, so this is not the board as drawn; to mean that, reverse the second row
start-without-target = the last start has no target
leading-zero = { $what } has a leading zero
out-of-range = { $what } is { $value }, not from { $least } to { $most }
part-holds-zero = { $what } holds a 0
too-many-digits = { $what } has { $length } digits, and the judge allows { $most }
repeated-cell = cell { $cell } is repeated

# The layout of an output.
malformed-line = line { $line } should hold { $expected }, but is { $found }
integer-alone = { $what } alone, as an integer
word-without-spaces = a word without spaces
nothing-after-word = nothing, for the word has had its line
at-most-letters = at most { $count } letters
one-letter = one letter
count-and-word = a count, spaces and a word, or 0 or -1
line-is-empty = empty
line-is = { $text }
line-is-marked = a byte order mark and then { $rest }
part-is-missing = { $part } is missing
extra-line = line { $line } has { $text } after the last answer
lines-are-wrong = the answers are right, but from answer { $answer } on their lines are not

# Queries and answers.
start-to-target = { $start } to { $target }
board-from = { $target } from { $start }
board-within = { $query } within { $cap }
no-query = no query
an-empty-line = an empty line
unreadable-answer = an unreadable answer
end-of-output = the end of the output
answer-then = { $answer }, then { $extra }
rejected = { $query }: expected { $expected }, got { $got }; { $reason }
rejected-in-batch = query { $place } of { $queries }, { $rejected } ({ $wrong } of { $queries } wrong)

# Why an answer is wrong.
no-path = no path reaches the target
path-exists = the path { $path } reaches the target
no-move-is-needed = the target is the start, so the distance is 0
too-low = too low: the shortest path, { $path }, has { n-moves }
too-high = too high: the path { $path } has { n-moves }
path-step = ,{" "}
reaches-another = the word reaches { $end }, not the target
count-differs = the count is { $count }, but the word has { n-letters }
over-the-cap = the word has { n-moves }, and the cap is { $cap }

# Why a board's word is wrong.
letter-is-no-move = { $letter } is no move
empty-word-reaches = the empty word reaches the target
word-reaches = { $best } reaches the target
later-word = the word reaches the target and is as short, but { $late } comes after { $early }
longer-word = the word reaches the target in { n-moves }, but { $fewest } will do
