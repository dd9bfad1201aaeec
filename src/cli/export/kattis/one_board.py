assert re.fullmatch(r"[1-8]( [1-8]){7}\n", text), "wrong layout"
assert len(set(text.split())) == 8, "a cell is repeated"
