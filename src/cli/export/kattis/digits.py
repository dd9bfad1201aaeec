assert re.fullmatch(r"[1-9]{1,5}\n[1-9][0-9]{0,4}\n([1-9]{1,5}\n)+", text), "wrong layout"
_, count, *targets = text.split()
assert int(count) == len(targets) <= 50000, "wrong count"
