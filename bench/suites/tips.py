"""10^6 tip queries, beside only reading and printing as many numbers."""

import random

from harness import Bench, milliseconds, print_table, require_agreement, times

COUNT = 10**6


def run(bench: Bench) -> None:
    rows = []
    for power in (4, 18):
        generator = random.Random(1)
        sums = [generator.randint(8, 10**power) for _ in range(COUNT)]
        path = bench.scratch / "sums"
        path.write_text("".join(f"{number}\n" for number in [COUNT, *sums]))
        ours, echo = bench.measure([[bench.dicepath, "tip"], [bench.program("echo_numbers")]], path)
        require_agreement("the sums", [ours.output, "".join(f"{-(-2 * n // 11)}\n" for n in sums)])
        rows.append([f"10^{power}", milliseconds(ours.seconds), milliseconds(echo.seconds),
                     times(ours.seconds / echo.seconds)])
    print_table("10^6 tip queries, whole process",
                ["Sums up to", "dicepath", "Read and print only", "Cost"], rows)
