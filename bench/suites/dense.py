"""Boards of 10^7 squares, beside the textbook program, Boost.Graph and SciPy."""

import json
import sys
from pathlib import Path
from statistics import geometric_mean

from boards import write_random_board
from harness import (Bench, megabytes, milliseconds, output_of, print_table, require_agreement,
                     times)

SIZE = 10**7
BOARDS = {"10^5 short": (10**5, 100), "10^6 short": (10**6, 100),
          "10^5 long": (10**5, None), "10^6 long": (10**6, None)}


def in_process(bench: Bench, board: Path) -> tuple[dict[str, float], set[int]]:
    """Seconds for each stage of each library, and their answers."""
    report = json.loads(output_of([
        bench.program("libraries"), board, str(SIZE), "--benchmark_format=json",
        "--benchmark_repetitions=3", "--benchmark_min_time=0.3"]))
    medians = [row for row in report["benchmarks"] if row.get("aggregate_name") == "median"]
    seconds = {row["run_name"]: row["real_time"] / 1e9 for row in medians}
    scipy = json.loads(output_of([
        sys.executable, Path(__file__).parent.parent / "peers/scipy_search.py", board, str(SIZE)]))
    seconds |= {"scipy_all": scipy["build"] + scipy["search"], "scipy_search": scipy["search"]}
    return seconds, {int(row["throws"]) for row in medians} | {scipy["throws"]}


def run(bench: Bench) -> None:
    whole, libraries, ratios = [], [], []
    for name, (jumps, span) in BOARDS.items():
        board = write_random_board(bench.scratch / "board", SIZE, jumps, span)
        ours, textbook = bench.measure([[bench.dicepath, "ladders", "--size", str(SIZE)],
                                        [bench.program("textbook"), str(SIZE)]], board)
        seconds, answers = in_process(bench, board)
        require_agreement(name, answers | {int(ours.output), int(textbook.output)})
        ratios.append(textbook.seconds / ours.seconds)
        whole.append([name, milliseconds(ours.seconds), milliseconds(textbook.seconds),
                      times(ratios[-1]), megabytes(ours.peak_kb), megabytes(textbook.peak_kb),
                      f"{ours.peak_kb / textbook.peak_kb:.0%}"])
        libraries.append([name] + [
            cell for stage in ("all", "search") for cell in (
                milliseconds(seconds[f"dicepath_{stage}"]),
                times(seconds[f"boost_{stage}"] / seconds[f"dicepath_{stage}"]),
                times(seconds[f"scipy_{stage}"] / seconds[f"dicepath_{stage}"]))])
    print_table("10^7 squares, whole process",
                ["Jumps", "dicepath", "Textbook", "Speed", "Our peak", "Its peak", "Share"],
                whole + [["geometric mean", "", "", times(geometric_mean(ratios)), "", "", ""]])
    print_table("10^7 squares, from a list of jumps in memory",
                ["Jumps", "Build and search", "vs Boost", "vs SciPy", "Search alone", "vs Boost",
                 "vs SciPy"], libraries)
