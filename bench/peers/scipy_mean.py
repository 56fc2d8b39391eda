"""usage: scipy_mean.py BOARD SIZE. The mean throws by SciPy's sparse LU, and the solve's time."""

import json
import sys
import time

import numpy as np
from scipy.sparse import csr_matrix, identity
from scipy.sparse.linalg import spsolve


def main() -> None:
    jumps = np.loadtxt(sys.argv[1], dtype=np.int32, skiprows=1)
    size = int(sys.argv[2])
    ends = np.arange(size + 7, dtype=np.int32)
    ends[jumps[:, 0]] = jumps[:, 1]
    squares = np.arange(size, dtype=np.int32)[:, None]
    targets = np.lib.stride_tricks.sliding_window_view(ends[1:], 6)[:size]
    targets = np.where(targets > size, squares, targets).ravel()
    moves = csr_matrix((np.full(targets.size, 1 / 6), targets, np.arange(0, targets.size + 1, 6)),
                       shape=(size, size + 1))
    equations = (identity(size, format="csr") - moves[:, :size]).tocsc()
    del moves, targets
    began = time.perf_counter()
    means = spsolve(equations, np.ones(size))
    print(json.dumps({"mean": means[1], "seconds": time.perf_counter() - began}))


if __name__ == "__main__":
    main()
