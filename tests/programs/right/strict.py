# Right, with habits: it waits for stdin to close, needs the exact layout, and ends lines with CRLF.
import sys
from collections import deque

target = "".join(str(int(cell)) for cell in sys.stdin.read().split("\n")[0].split(" "))
words, todo = {"12345678": ""}, deque(["12345678"])
while target not in words:
    b = todo.popleft()
    results = b[::-1], b[3] + b[:3] + b[5:] + b[4], b[0] + b[6] + b[1] + b[3:5] + b[2] + b[5] + b[7]
    for letter, result in zip("ABC", results):
        if result not in words:
            words[result] = words[b] + letter
            todo.append(result)
print(len(words[target]), words[target], sep="\r\n")
