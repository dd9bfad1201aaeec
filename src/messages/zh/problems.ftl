### Problem files, and the inputs and answers of graph and grid problems.
