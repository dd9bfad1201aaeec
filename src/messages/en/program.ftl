### Building and running a program: its endings, warnings and hints.

# The command line.
give-seconds = give a number of seconds from 0.001 to 1000000
give-jobs = give a number from 1 to 1024
give-a-bare-name = give a file name without a folder, because each run has a folder of its own
cannot-find = cannot find { $path }
open-quotation = { $variable } has an unclosed quotation mark

# Building.
tool-is-missing = { $language } needs { $tool }, which is not on the PATH; install { $what }
tool-is-a-stub = { $tool } does not work; install { $what }
package = { $name } (on Debian or Ubuntu: apt install { $apt })
package-or-mingw = { $name } (on Debian or Ubuntu: apt install { $apt }; on Windows: MinGW)
rust-with-rustup = Rust (with rustup)
compiler-exceeded-limits = the compiler exceeded its limit of 60 s, 2 GiB of memory or 1 GiB of output
no-main = it has no main function
build-file-not-run = it has no score, because its author may have built it with { $file }, which fewest never runs; built without that file, it passes { $passed } of { n-tests }

# Problems with the machine, which are not the program's fault.
no-scratch = cannot make a scratch folder
cannot-remove = cannot remove { $path }: { $why }
no-room = the scratch folder has no room; set TMPDIR to use another folder
tool-does-not-work = { $tool } does not work on this machine: { $said }
under-a-limit = { $what } under this machine's own limit, { $limit }
fewest-lacks-memory = error: not enough memory within this machine's ulimit
compiler-lacks-memory = the compiler ran out of memory
stack-is-capped = this machine caps the stack at { $cap } MB (ulimit -Hs), and a judge allows more
overflowed-a-cap = its stack overflowed, but { $cap }
too-busy-to-run = the machine is too busy to run { $tool }
too-busy-to-time = the machine is too busy to time the program
cannot-run = cannot run { $program }: { $why }
first-line-ends-in-crlf = its first line ends in CRLF, so its interpreter is not found; save it with LF line endings
no-interpreter = its first line names the interpreter { $name }, which is missing
no-library = it needs a DLL that this machine lacks ({ $code }); link it with -static, or give its source
no-dev-stdin = it reads /dev/stdin, which Windows lacks; readFileSync(0) works here and on a judge

# How a run ended.
exited = it exited with status { $status }
ended-with = it ended with { $what }
segmentation-fault = a segmentation fault (SIGSEGV)
bus-error = a bus error (SIGBUS)
abort = an abort (SIGABRT)
arithmetic-error = an arithmetic error (SIGFPE)
signal = signal { $number }
illegal-instruction = an illegal instruction ({ $code })
access-violation = an access violation ({ $code })
stack-overflow = a stack overflow ({ $code })
division-by-zero = a division by zero ({ $code })
overflow-in-a-division = an overflow in a division ({ $code })
corrupted-heap = a corrupted heap ({ $code })
abort-or-overrun = an abort or an overrun buffer ({ $code })
on-stderr = stderr: { $line }
stack-overflowed = its stack overflowed
on-the-clock = of wall-clock time
of-cpu-time = of CPU time
took = it took { $time } s { $unit }, and the limit is { $limit } s
was-stopped = it was stopped after it had far exceeded the limit of { $limit } s { $unit }
had-not-ended = it had not ended after { $time } s of wall-clock time
used-more = it used more than { $limit } MB
used-more-stack = it used more than { $limit } MB, most of it stack, which is typical of infinite recursion
ran-out-of-memory = it ran out of memory, with a limit of { $limit } MB: { $said }
wrote-more = it wrote more than { $limit } MiB

# Warnings.
fails-on-long-targets = it fails on a target of more than five digits, which the statement allows and the judge probably never uses
shows-a-defect = sanitizers find a memory error or undefined behaviour in it
reads-elsewhere = it does not read { $place }, and { $judge } gives the input only there
answers-in = it answers in { $used }, and the judge of { $edition } reads { $place }
fails-on-crlf = it fails if the input's lines end in CRLF, as some of { $judge }'s do
fails-on-spaces = it fails if the input's lines end in a space, as some of { $judge }'s do
other-class = its main class is { $own }, and { $judge } needs the class { $class }
pragma = { $judge } does not compile #pragma GCC optimize or the optimize attribute
needed-allowance = it needed the higher limits that fewest gives { $language }, but { $judge } gives { $language } only { $limit }

# Hints.
left-empty = it created { $file } and left it empty; if it writes its answer there, it must flush or close the file
prints-nothing = it printed nothing, but it wrote { $file }; if it uses files, name them with --input-file and --output-file
full-width-mark = line { $line } of { $file } has the full-width "{ $mark }"; type it again in ASCII: { $text }
does-not-return = the function at { $place } reaches its end without a return, which is undefined behaviour in C++; return a value, or make the function void
reads = it reads { $input }, and it passes the sample if it is given that file; try: --input-file { $input }
writes = it writes { $answer }, and it passes the sample if that file is taken as its answer; try: --output-file { $answer }
reads-and-writes = it reads { $input } and writes { $answer }, and it passes the sample with those files; try: --input-file { $input } --output-file { $answer }
seems-older = it seems to be written in { $language }; if so, put a working { $tool } on the PATH, or end the command with: -- { $tool } FILE
was-run-as-older = it runs only as { $language }, so it was audited as { $language }; choose that language on the judge too

# Notes and remarks.
compiler-warns = the compiler warns: { $line }
sanitizers-say = on this input, a build with sanitizers says: { $line }
undefined-behaviour = it also has undefined behaviour on this input, which may do no harm: { $line }
not-sanitized = it was not checked for memory errors: { $why }
no-sanitizers = MinGW has no sanitizers
sanitizers-do-not-work = it could not be built or run with sanitizers
partly-sanitized = AddressSanitizer could not be used, so it was checked for only some memory errors
sanitizers-ended-early = the check for memory errors ended early: with sanitizers, { $why }
timed-by-the-clock = this system does not report CPU time, so runs were timed by the clock
rule-untried = one of { $judge }'s own rules could not be checked on this machine
crlf-untried = some of { $judge }'s inputs have CRLF line endings, which could not be tested because this compiler's programs never see CRLF

# The report.
label = { $verdict }:
compile-error = compile error
breaks = { $name } breaks { $clause }
breaks-a-house-rule = no answer was wrong, but expect { $judge } to reject { $name } for a rule of its own
answers-label = answers:
most-taken = the most that a run took was { $cost }
time-and-memory = { $time } and { $megabytes } MB
score = score: { $percent }, with { $passed } of { n-tests }
strict-fails-it = --strict makes it a failure
breaking = { $verdict }, breaking { $clause }; { strict-fails-it }
clause-on = { $clause } on { $input }
note-label = note:
printed-label = it printed:
stderr-label = its stderr:
took-label = it took:
reproduce-label = reproduce:
saved-label = saved:
saved = { $path }, and its answer as .out
no-script = no script was saved; audit it again with --save DIR
may-not-end = The program may not end by itself. Ctrl-C stops it.
