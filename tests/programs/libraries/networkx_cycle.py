# Audit with --set answer=negative-cycle --set simple=true.
import json
import sys

import networkx

for line in sys.stdin:
    q = json.loads(line)
    graph = networkx.DiGraph()
    graph.add_nodes_from(range(q["nodes"]))
    graph.add_weighted_edges_from(q["edges"])
    try:
        # networkx repeats the first node at the end.
        print(json.dumps(networkx.find_negative_cycle(graph, q["start"])[:-1]))
    except networkx.NetworkXError as error:
        if "No negative cycles" not in str(error):
            raise
        print("null")
