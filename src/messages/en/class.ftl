### A class, its grade sheet, and test sets.

# Files and zips.
not-a-folder = it is a single file, but a folder or a zip is needed here
no-zip = it is not a complete zip; it may have been truncated, or it may be another kind of archive that was renamed
damaged = its data in the zip is damaged
has-a-password = its zip is protected by a password
other-compression = its zip uses a compression method other than Deflate, such as LZMA or bzip2; unpack it by hand
is-a-link = it is a link or a special file, so it is not read
points-outside = its path leads outside its zip
too-deep = it is nested more than 4 zips or 100 folders deep
too-much = unpacking it would exceed the limit of 512 MiB or 20,000 files
source-too-large = the source exceeds the limit of 16 MiB
cannot-read-it = cannot read it
wide-encoding = it has zero bytes, so it may be UTF-32, or UTF-16 without a byte order mark; save it as UTF-8
not-plain-text = it is not plain text; it may be a document, UTF-32, or UTF-16 without a byte order mark, so save it as UTF-8 text
cannot-write-scratch = cannot write to the scratch folder

# Reading a class.
known-kinds = source in C, C++, Rust, Pascal, Go, Java, Python or JavaScript, or an executable
not-a-program = { $path } is not a { known-kinds }; for another language, put the command that runs it after --
no-program-in = { $path } holds no { known-kinds }
recognised = { $path }: { $layout }, with { n-students }
layout-of = the layout of { $system }
xuexitong-layout = the layout of Xuexitong (学习通)
plain-layout = a folder, zip or file for each student
project-layout = the files of one program
beside-the-class = { $path } is not named or placed like a submission, so it is not counted for any student
student-or-section = in { $path }, { $folder } may be one student, or a section with the students { $first } and { $second }; say which with --folders students or --folders sections
which-task = the contest has the tasks { $tasks }; name one with --task
not-the-tasks-source = it does not have the name or the folder that the task requires
other-archive = only zip archives are opened; unpack this one by hand
other-language = it is in a language that fewest does not build; audit it by itself, and put the command that runs it after --
other-binary = it is a compiled program, which cannot be audited here without its source
only-a-part = it is only a part of a program, and the submission has no source with a main function
too-many-programs = it has { NUMBER($count) } files that may be programs, and the limit is { $most }; audit the right one by itself, as in "fewest audit PROBLEM { $example }", or give --folders sections if this folder holds several students
seems-no-answer = it is named like a unit test or an example; if it is the student's solution, audit it by itself
only-a-document = it is not a source file; if it contains the code, save the code with its language's extension
saved-as-text = it seems to be a source that was saved as .txt; give it its language's extension

# Grading it.
same-file-names = --input-file and --output-file must differ
cannot-supervise = cannot monitor child processes
cannot-write-in = cannot write in { $path }
sheet-exists = { $path } already exists, and no file is overwritten
cannot-write-sheet = cannot write the grade sheet { $path }
auditing = auditing
auditing-one-of = auditing { $turn } of { $programs }
and-time-left = { $done }, { $time } left
progress = marked { $done } of { $students } students
interrupted = the audit was interrupted before it reached this program
cut-short = interrupted: { $done } of { n-programs } marked
nothing-submitted = nothing was submitted for this problem
another-has-no-score = another of this student's files has no score, and it may be better
program-heading = program
verdict-heading = verdict
detail-heading = detail
not-audited = not audited
no-program = no program
brief-score = score { $percent }
warnings = { n-warnings }
notes = { n-notes }

# A teacher's tests, and their rating.
reading-tests = reading the tests
no-test-in = { $path } holds no .in file, and no other pair of an input and its answer
no-sound-test = { $path } holds no usable test
no-answer-file = it has no answer file that ends in .out or .ans
unpaired = it is named like a test's input or answer, but the other file of the pair is missing
at-line = line { $line }: { $why }
test-left-out = { $path }: { $why }; this test is left out
file-left-out = { $path }: { $why }; this file is left out
made-for-another = the tests in { $path } were made for { $recorded }, and not for { $given }; give that edition and those flags
answers-do-not-fit = { NUMBER($wrong) } of { n-answers } in { $path } do not fit { $given }; if the tests are for another edition, or were made with --moves or --from, give the same here
invalid-label = invalid:
wrong-label = wrong:
good-label = good:
faulty-label = faulty:
weak-label = weak:
rating = { NUMBER($sound) } of { n-tests } can be used, and they catch { $caught } of { n-faults }
caught = caught: { $faults }
missed = missed:
inputs-to-add = to catch those, add { n-inputs }:
more-lines-in-json = ... and { n-more }, which --json gives

# Exports.
needs-a-checker = { $edition } accepts any valid answer, so it needs a checker, and this format compares text; export it with --format oj
makes-a-folder = this format makes a folder; for a zip, add --format luogu or --format hydro
cannot-export = cannot export to { $path }
taken = it already exists, and an export never overwrites anything
name-something-new = give the name of a folder or file that does not exist yet
kattis-name = the folder of a Kattis package may have only a-z and 0-9 in its name, unlike "{ $name }"
no-statement = there is no Kattis statement for { $edition }
exported = wrote { n-tests } for { $puzzle } to { $path }
judge-with =
    { $edition } accepts any valid answer, so judge with: fewest check { $puzzle } INPUT OUTPUT ANSWER
    {"  "}with online-judge-tools: oj test --judge-command 'fewest check { $puzzle }'

# A package's statement, in TeX.
digits-title = The Digit Game
board-title = The Magic Board
input-heading = Input
output-heading = Output
digit-rules =
    In this game a number is a string of the digits $1$ to $9$. You begin with a start number, and one
    move does one of the following.

    { $moves }

    For each of several targets, find the fewest moves that turn the start into that target. Every target
    is a fresh game from the same start.
swap-rule = Swap any two digits. From $143$ you can get $413$, $341$ or $134$.
delete-rule = Delete any one digit, if at least one is left. From $143$ you can get $43$, $13$ or $14$.
insert-rule =
    Insert a digit $x$ between two neighbouring digits, $a$ on the left and $b$ on the right, where
      $a < x < b$. The result must have no more digits than the start. If the start was $1443$, then from
      $143$ you can get $1243$ or $1343$.
digits-input =
    The first line holds the start, and the second the number of targets $m$ ($1 \le m \le 50\,000$). Each
    of the next $m$ lines holds a target. The start and the targets have one to five digits, none of them
    $0$.
digits-output = For each target, one line with the fewest moves, or $-1$ if no sequence of moves gives it.
board-rules =
    A board has two rows of four cells, which hold the numbers $1$ to $8$. We write a board clockwise
    from its top left cell: the top row from the left, and then the bottom row from the right. The
    solved board is written $1\,2\,3\,4\,5\,6\,7\,8$, so its top row is $1\,2\,3\,4$ and its bottom row
    is $8\,7\,6\,5$.

    A move takes each cell to another place, whatever number the cell holds. These are the moves.

    { $moves }

    A word is a sequence of moves, made from left to right. { $reach }
    The { $best } word is the shortest, and if several are shortest, the alphabetically first of those.
best = best
move-a = exchanges the two rows
move-b = takes the right column round to the left end
move-c = turns the four middle cells one step clockwise
known-move = { $letter } { $does }, so it turns the solved board into { $board }.
other-move = { $letter } turns the solved board into { $board }.
all-in-reach = Some word leads from any board to any other.
some-out-of-reach = There are boards between which no word leads.
or-minus-one = { $output } If no word leads to the target, print $-1$ alone instead.
the-solved-board = the solved board
the-board = the board { $board }
one-board-input = One line with the eight cells of a target board, written clockwise and separated by spaces.
one-board-output =
    Find the best word from { $start } to the target. Print its length, and on the next line the
    word itself, which may be empty.
pairs-input =
    From $1$ to $2\,000$ cases, up to the end of the input. A case is two lines: a start board and a
    target board, each written clockwise as eight digits without spaces.
pairs-output =
    For each case, one line with the best word from the start to the target. If the two boards are the
    same, the line is empty.
