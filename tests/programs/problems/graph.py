import heapq
import json
import sys


def search(nodes, edges, start, goal):
    successors = [[] for _ in range(nodes)]
    for source, target, weight in edges:
        successors[source].append((target, weight))
    parents = {}
    heap = [(0, start, None)]
    while heap and goal not in parents:
        cost, node, parent = heapq.heappop(heap)
        if node not in parents:
            parents[node] = parent
            for target, weight in successors[node]:
                heapq.heappush(heap, (cost + weight, target, node))
    if goal not in parents:
        return None
    path = [goal]
    while parents[path[-1]] is not None:
        path.append(parents[path[-1]])
    return path[::-1]


for line in sys.stdin:
    q = json.loads(line)
    print(json.dumps(search(q["nodes"], q["edges"], q["start"], q["goal"])))
