import json
import sys
import warnings

import igraph

warnings.simplefilter("ignore")
for line in sys.stdin:
    q = json.loads(line)
    graph = igraph.Graph(q["nodes"], [edge[:2] for edge in q["edges"]], directed=True)
    weights = [edge[2] for edge in q["edges"]]
    heuristic = lambda _graph, node, _goal: q["estimates"][node]
    path = graph.get_shortest_path_astar(q["start"], q["goal"], heuristic, weights)
    print(json.dumps(path or None))
