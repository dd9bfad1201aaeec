assert re.fullmatch(r"([1-8]{8}\n[1-8]{8}\n){1,2000}", text), "wrong layout"
assert all(len(set(board)) == 8 for board in text.split()), "a cell is repeated"
