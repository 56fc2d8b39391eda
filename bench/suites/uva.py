"""`judge uva-11459` up to 10^6 players and rolls: time and memory grow with the input."""

import random

from harness import Bench, megabytes, milliseconds, print_table, require_agreement

JUMPS = {2: 38, 4: 14, 6: 3}


def run(bench: Bench) -> None:
    rows = []
    for count in (125_000, 250_000, 500_000, 1_000_000):
        generator = random.Random(1)
        rolls = [generator.randint(1, 6) for _ in range(count)]
        path = bench.scratch / "game"
        path.write_text("\n".join(["1", f"{count} {len(JUMPS)} {count}",
                                   *(f"{head} {tail}" for head, tail in JUMPS.items()),
                                   *map(str, rolls), ""]))
        [ours] = bench.measure([[bench.dicepath, "judge", "uva-11459"]], path)
        require_agreement("the positions", [ours.output, "".join(
            f"Position of player {player} is {JUMPS.get(1 + roll, 1 + roll)}.\n"
            for player, roll in enumerate(rolls, 1))])
        rows.append([f"{count:,}", milliseconds(ours.seconds),
                     f"{ours.seconds / count * 1e9:.0f} ns", megabytes(ours.peak_kb),
                     f"{ours.peak_kb * 1024 / count:.0f} bytes"])
    print_table("judge uva-11459, whole process",
                ["Players, and rolls", "Time", "For each", "Peak memory", "For each"], rows)
