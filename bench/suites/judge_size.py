"""A judge's board, whole process, beside the textbook program."""

from boards import write_random_board
from harness import Bench, milliseconds, print_table, require_agreement, times


def run(bench: Bench) -> None:
    board = write_random_board(bench.scratch / "board", 100, 30, None)
    ours, with_flag, textbook = results = bench.measure(
        [[bench.dicepath, "ladders"], [bench.dicepath, "ladders", "--no-chain"],
         [bench.program("textbook"), "100"]], board, runs=2001)
    require_agreement("the judge's board", (result.output for result in results))
    print_table(
        "A judge-sized board", ["Program", "Time", "Speed", "Peak memory"],
        [[name, milliseconds(result.seconds), times(textbook.seconds / result.seconds),
          f"{result.peak_kb:,} KB"]
         for name, result in [("`dicepath ladders`", ours), ("the same, with a flag", with_flag),
                              ("textbook", textbook)]])
