"""Seeded boards in the plain format."""

import random
from pathlib import Path


def write_random_board(path: Path, size: int, jumps: int, span: int | None, seed: int = 1) -> Path:
    """Half ladders and half snakes, in no order, each at most `span` long or else any length."""
    generator = random.Random(seed)
    ends: dict[int, int] = {}
    while len(ends) < jumps:
        low = generator.randint(2, size - 1)
        high = low + generator.randint(1, span) if span else generator.randint(2, size - 1)
        low, high = sorted((low, high))
        head, tail = (low, high) if len(ends) < jumps // 2 else (high, low)
        if low < high < size:
            ends.setdefault(head, tail)
    pairs = "".join(f"{head} {tail}\n" for head, tail in ends.items())
    path.write_text(f"{jumps // 2} {jumps - jumps // 2}\n{pairs}")
    return path
