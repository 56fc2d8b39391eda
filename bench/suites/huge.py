"""Boards of up to 10^18 squares: the cost follows the jumps, not the size."""

from boards import write_random_board
from harness import Bench, megabytes, milliseconds, print_table, times

BOARDS = [(12, 5), (18, 4), (18, 5), (18, 6)]  # powers of ten: squares, jumps


def run(bench: Bench) -> None:
    rows = []
    for kind, span in [("short", 100), ("long", None)]:
        results = dict(zip(BOARDS, bench.measure([
            [bench.dicepath, "ladders", "--size", str(10**size),
             write_random_board(bench.scratch / f"{size}-{jumps}", 10**size, 10**jumps, span)]
            for size, jumps in BOARDS])))
        for (size, jumps), result in results.items():
            smaller = [results.get(other) if size == 18 else None
                       for other in [(12, jumps), (size, jumps - 1)]]
            rows.append([f"10^{size}", f"10^{jumps} {kind}", milliseconds(result.seconds),
                         megabytes(result.peak_kb),
                         *(times(result.seconds / each.seconds) if each else ""
                           for each in smaller)])
    print_table("Huge boards, whole process",
                ["Squares", "Jumps", "Time", "Peak memory", "Cost vs 10^12 squares",
                 "Cost vs a tenth of the jumps"], rows)
