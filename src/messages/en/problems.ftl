### Problem files, and the inputs and answers of problems on graphs and grids.

# What a problem asks.
asks-distance = a distance
asks-distances = the distances from one node
asks-table = all distances
asks-path = a shortest path
asks-cycle = a negative cycle
asks-whether-cycle = whether there is a negative cycle
asks-queries = the distances of given pairs
in-a-directed-graph = { $asks }, in a directed graph of up to { n-nodes }
in-an-undirected-graph = { $asks }, in an undirected graph of up to { n-nodes }
in-a-grid = { $asks }, in a grid whose sides are at most { NUMBER($side) }

# A problem file.
problem-file-too-large = a problem file may have at most 1 MiB
not-toml = line { $line }, { $text }, is not TOML: { $cause }
not-an-assignment = --set takes KEY=VALUE, and { $text } has no "="
bad-key = the key { $key } { $cause }
unknown-key = has no meaning for this problem, whose keys are { $keys }
key-is-missing = is missing
must-be = must be { $expected }
a-string = a string
one-of = one of { $names }
an-integer-within = an integer from { $least } to { $most }
a-number-within = a number from { $least } to { $most }
a-range-within = a list of two integers from { $least } to { $most }, with the lesser first
or-a-square = { $range }; the second may also be "n^2"
words-on-one-line = one or more words on one line
a-header = some of the letters n, m, s, t and q, with spaces between them. It needs n and m, has no letter twice, and has n before s and t
the-symbols = two or four different characters: an open cell and a wall, and then perhaps the start and the goal, as in ".#AB" or "0 1"
neither-graph-nor-grid = a problem file needs the key "graph" or the key "grid"
graph-and-grid = cannot stand beside the key "graph"
same-word-twice = must differ from the word for no answer
negative-needs-directed = allows negative weights, which need a directed graph
cycles-need-negative = must allow negative weights, or there is never a negative cycle
queries-need-distance = has q, which needs answer = "distance" and neither s nor t
answer-has-no-goal = is about a goal, and this kind of answer has none
square-is-too-great = may reach at most { NUMBER($most) }, and the square of the nodes is more
too-much-work = is too great: the number of starts times the nodes and edges may be at most { NUMBER($most) }
distance-needs-whole-steps = must be 1 or 2, so that a distance is a whole number
no-input-is-valid = no input was found that keeps all the limits and promises at once; compare the keys "nodes", "edges", "weights" and "sides" with the others
sample-is-invalid = holds no valid input: { $why }
sample-is-wrong = holds a wrong answer: { $why }

# The parts of an input or an answer.
the-count-of-cases = the number of cases
the-count-of-nodes = the number of nodes
the-count-of-edges = the number of edges
the-count-of-queries = the number of queries
the-count-of-starts = the number of starts
the-count-of-goals = the number of goals
the-count-of-moves = the number of moves
the-start-node = the start
the-goal-node = the goal
a-node = a node
the-weight = the weight
a-distance = a distance
the-height = the number of rows
the-width = the number of columns
the-cost-of-a-cell = the cost of a cell
a-cell-of-the-grid = a cell of the grid
cells-in-a-row = { n-cells } with no space
a-word-of-moves = a word of L, R, U and D
the-answer = the answer
one-or-other = { $one } or { $other }
a-json-query = a JSON query
json-boolean = true or false
json-distance = a whole number or null
json-distances = a list with a whole number or null for each node
json-table = a list of rows, each with a whole number or null for each node
json-path-and-cost = a list of a path and its cost, or null
json-nodes = a list of nodes or null
json-cells = a list of cells, each as [x, y], or null
a-graph = a graph of { n-nodes } and { n-edges }
a-grid = a grid of { n-rows } and { n-columns }
from-node-to-node = { $start } to { $goal } in { $graph }
row-and-column = row { $row }, column { $column }

# What is wrong with an input.
input-is-too-much-work = the input exceeds the limit of 10,000,000 distances, or of 1,000,000,000 for the number of starts times the nodes and edges
not-json = this is not JSON from column { $column } on
field-is-missing = the field "{ $name }" is missing
field-is-wrong = the field "{ $name }" has a value that this problem does not allow
second-mark = the grid has a second { $mark }
no-mark = the grid has no { $mark }
has-a-negative-cycle = the graph has a negative cycle, so its distances have no meaning
end-is-a-wall = the start or the goal is a wall
weights-add-up = the weights add up to { $sum }, and the limit is { $most }
start-is-fixed = the start must be node { $first }
goal-is-fixed = the goal must be the last node
start-is-the-goal = the start is the goal, and the problem promises that they differ
edge-is-a-loop = this edge is a loop, and the problem promises a simple graph
edge-is-parallel = this edge is parallel to an earlier one, and the problem promises a simple graph
node-is-unreachable = node { $start } does not reach node { $node }, and the problem promises that it does
estimates-are-too-great = the estimates are not admissible, or not consistent where the problem promises that
grid-has-no-path = the goal is unreachable, and the problem promises a path

# What is wrong with an answer.
unexpected-token = on line { $line }, expected { $expected }, found { $found }
line-differs = the answers are right, but line { $line } should hold { $expected } of them
distance-is = the distance from { $start } to { $goal } is { $cost }, by the path { $path }
no-path-between = no path leads from { $start } to { $goal }
path-costs = the path costs { $cost }, but { $right }
stated-cost-differs = the stated length is { $stated }, but that of the path is { $cost }
has-no-nodes = the list has no nodes
has-no-cells = the path has no cells, not even its start
wrong-start = the path begins at { $place }, which is not the start
wrong-end = the path ends at { $place }, which is not the goal
no-such-node = there is no node { $node }
no-such-edge = no edge leads from { $from } to { $to }
repeated-node = it passes node { $node } twice
edges-do-not-meet = edge { $edge } begins at { $node }, which is not where the edge before it ends
cycle-is-open = the cycle does not end with its first node again
cycle-is-not-negative = the cycle costs { $cost }, which is not negative
cycle-is-unreachable = the start does not reach the cycle
missed-cycle = the cycle { $cycle } is negative
no-cycle = the graph has no negative cycle
no-reachable-cycle = the start reaches no negative cycle
goal-is-reachable = the goal is reachable
goal-is-unreachable = the goal is unreachable
least-cost-is = the shortest path has the length { $cost }
another-path-is-cheaper = another path is shorter
illegal-step = step { $step }, from { $from }, { $why }
leaves-the-grid = leaves the grid
enters-a-wall = enters a wall
stays-put = stays where it is
skips-cells = skips cells, and a path lists every cell
cuts-a-corner = cuts the corner of a wall
is-diagonal = is diagonal

# An audit's report.
some-graphs = { n-graphs } of up to { n-nodes } and { n-edges }, in { n-runs }
some-grids = { n-grids } of up to { n-rows } and { n-columns }, in { n-runs }
needs-a-fact = the input has { $fact }, and without that the program is right on it
needs-its-size = the smallest failure that was found is { $instance }, so the mistake seems to need about that size
needs-several-cases = the smallest failure that was found has { $count } cases in one run
fact-parallel-edges = parallel edges
fact-loop = a loop
fact-zero-weight = a weight of 0
fact-negative-weight = a negative weight
fact-unreachable = an unreachable goal
fact-start-is-goal = a start that is the goal
fact-unreachable-cycle = a negative cycle that the start does not reach
fact-tie = two shortest paths to one node
fact-great-weights = great weights
fact-great-distance = great weights, which give a distance of { $distance }
fact-past-32-bits = a distance of { $distance }, which is past the 2³¹ − 1 of a 32-bit integer
fact-not-square = sides of different lengths
slow-shape = the input is { $instance }, and its shape is { $shape }
known-to-slow = That shape is known to slow down { $methods }
slows-no-method = That shape is not built to slow any method down
slows-rounds = a search that takes a round or a scan of all nodes for each step, such as Bellman-Ford or Dijkstra without a heap, and one that copies whole paths
slows-ties = a search that queues a node again when its distance is equal, and not only when it is less
slows-spfa = SPFA, and a heap that is in the wrong order
slows-stale-entries = SPFA, and Dijkstra that does not skip stale heap entries
slows-spfa-variants = SPFA and its variants SLF and LLL, and Dijkstra that does not lower a node's key or skip its stale entries
slows-stacks = a search that uses a stack or recursion in place of a queue
slows-scans = a search that scans all nodes or its whole queue for the nearest one
slows-copied-paths = a search that copies the whole path for each cell
slows-late-marking = a search that can queue a cell more than once, as when it marks a cell only on leaving the queue

# The shapes of the families.
shape-path = one long path
shape-negative-path = one long path of negative edges
shape-star = a star
shape-near-tie = two long paths whose lengths differ by 1
shape-layers = layers of two nodes, with equal weights
shape-equal-lattice = a lattice with equal weights
shape-lattice = a lattice with random weights
shape-narrow-lattice = a long and narrow lattice
shape-fan = a chain that improves a hub again and again
shape-fan-with-detours = a chain with detours that improves a hub again and again
shape-diamonds = a chain of diamonds
shape-random = a random graph
shape-unreachable = two random halves, with no way from one to the other
shape-complete = a complete graph
shape-joined-at-the-start = many small graphs that share their start
shape-joined-in-a-row = many small graphs in a row
shape-long-cycle = a negative cycle through every node
shape-corridor = a winding corridor
shape-open-field = an open field
shape-branches = corridors that branch again and again
shape-maze = a maze
shape-rooms = rooms with doors
shape-scattered-walls = scattered walls
shape-walled-in-goal = a goal that is walled in
shape-far-detour = a zigzag, and a shorter route far from it
shape-two-long-routes = two long routes of nearly equal length
shape-diagonals = a diagonal route and a straight one of nearly equal length

# The purposes of exported tests.
the-smallest-instance = the smallest input
with-a-fact = a small input with { $fact }
the-greatest-distance = the greatest distance
the-least-distance = the most negative path
large-member = a large input: { $shape }
most-nodes-few-edges = the most nodes, with few edges
few-nodes-most-edges = the most edges, between few nodes
widest-and-low = the most columns, with few rows
highest-and-narrow = the most rows, with few columns
large-then-small = a large case, and then small ones
most-cases = many small cases
small-queries = { $count } small queries
every-shape = a small member of every family

# The commands.
not-a-problem = { $text } is no problem that fewest knows. A problem file's name ends in .toml, and the built-in problems are { $names }
set-is-for-files = --set is for a problem of graphs or grids, and not for the two puzzles
only-for-puzzles = { $what } is for the digit game and the magic board, and has no meaning for { $problem }
whole-input = the whole input is in { $path }
not-built-in = { $path } is a file of your own, and this command prints only the built-in ones
puzzle-has-no-file = { $name } is an edition of a puzzle, and has no problem file
the-digit-game = the digit game, as { $judges } sets it
the-magic-board = the magic board, as { $judges } sets it
the-judge = the judge
