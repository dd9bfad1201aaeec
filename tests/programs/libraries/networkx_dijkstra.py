import json
import sys

import networkx

for line in sys.stdin:
    q = json.loads(line)
    graph = networkx.MultiDiGraph()
    graph.add_nodes_from(range(q["nodes"]))
    graph.add_weighted_edges_from(q["edges"])
    try:
        print(json.dumps(networkx.dijkstra_path(graph, q["start"], q["goal"])))
    except networkx.NetworkXNoPath:
        print("null")
