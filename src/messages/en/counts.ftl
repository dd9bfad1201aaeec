### A count with its noun, for the other messages to refer to.

n-answers = { $answers ->
    [one] 1 answer
   *[other] { NUMBER($answers) } answers
}
n-boards = { $boards ->
    [one] 1 board
   *[other] { NUMBER($boards) } boards
}
n-cells = { $cells ->
    [one] 1 cell
   *[other] { NUMBER($cells) } cells
}
n-faults = { $faults ->
    [one] 1 fault
   *[other] { NUMBER($faults) } faults
}
n-inputs = { $inputs ->
    [one] 1 input
   *[other] { NUMBER($inputs) } inputs
}
n-letters = { $letters ->
    [one] 1 letter
   *[other] { NUMBER($letters) } letters
}
n-more = { $more ->
    [one] 1 more line
   *[other] { NUMBER($more) } more lines
}
n-moves = { $moves ->
    [one] 1 move
   *[other] { NUMBER($moves) } moves
}
n-notes = { $notes ->
    [one] 1 note
   *[other] { NUMBER($notes) } notes
}
n-numbers = { $numbers ->
    [one] 1 number
   *[other] { NUMBER($numbers) } numbers
}
n-programs = { $programs ->
    [one] 1 program
   *[other] { NUMBER($programs) } programs
}
n-runs = { $runs ->
    [one] 1 run
   *[other] { NUMBER($runs) } runs
}
n-students = { $students ->
    [one] 1 student
   *[other] { NUMBER($students) } students
}
n-targets = { $targets ->
    [one] 1 target
   *[other] { NUMBER($targets) } targets
}
n-tests = { $tests ->
    [one] 1 test
   *[other] { NUMBER($tests) } tests
}
n-warnings = { $warnings ->
    [one] 1 warning
   *[other] { NUMBER($warnings) } warnings
}
n-columns = { $columns ->
    [one] 1 column
   *[other] { NUMBER($columns) } columns
}
n-edges = { $edges ->
    [one] 1 edge
   *[other] { NUMBER($edges) } edges
}
n-graphs = { $graphs ->
    [one] 1 graph
   *[other] { NUMBER($graphs) } graphs
}
n-grids = { $grids ->
    [one] 1 grid
   *[other] { NUMBER($grids) } grids
}
n-nodes = { $nodes ->
    [one] 1 node
   *[other] { NUMBER($nodes) } nodes
}
n-rows = { $rows ->
    [one] 1 row
   *[other] { NUMBER($rows) } rows
}
