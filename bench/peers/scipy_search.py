"""usage: scipy_search.py BOARD SIZE. The fewest throws by SciPy's csgraph, with its times."""

import json
import sys
import time

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import breadth_first_order


def main() -> None:
    jumps = np.loadtxt(sys.argv[1], dtype=np.int32, skiprows=1)
    size = int(sys.argv[2])
    began = time.perf_counter()
    # Whoever can pass the goal can also hit it.
    ends = np.minimum(np.arange(size + 7, dtype=np.int32), size)
    ends[jumps[:, 0]] = jumps[:, 1]
    targets = np.lib.stride_tricks.sliding_window_view(ends[1:], 6).ravel()
    graph = csr_matrix((np.ones(targets.size), targets, np.arange(0, targets.size + 1, 6)),
                       shape=(size + 1, size + 1))
    built = time.perf_counter()
    _, before = breadth_first_order(graph, 1)
    searched = time.perf_counter()
    square, throws = size, 0
    while square > 1:
        square, throws = before[square], throws + 1
    print(json.dumps({"throws": throws if square == 1 else -1, "build": built - began,
                      "search": searched - built}))


if __name__ == "__main__":
    main()
