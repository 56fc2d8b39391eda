"""`check boj-16928`: the runs that catch each slip, and our own share of a run."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from harness import Bench, output_of, print_table, require_agreement

USUAL_RUNS = 1000
RIGHT_SOLUTION = Path(__file__).parent.parent / "peers" / "textbook.py"


def runs_to_catch(bench: Bench) -> None:
    def shown(runs: str) -> str:
        return runs if int(runs) <= USUAL_RUNS else "missed"

    lines = [line.split("\t") for line in output_of([bench.program("slips")]).splitlines()]
    for kind, title in (("known", "in the catalogue"), ("other", "outside the catalogue")):
        print_table(
            f"Runs to catch a slip {title} (9 seeds; the mean for 100,000 uniform boards)",
            ["Slip", "dicepath, median", "dicepath, worst", "Uniform boards"],
            [[name, shown(median), shown(worst), f"{int(uniform):,}" if int(uniform) else "never"]
             for its_kind, name, median, worst, uniform in lines if its_kind == kind])


def own_share(bench: Bench) -> None:
    """All the processor time of the checker itself, starting the runs included, beside theirs."""
    began = time.perf_counter()
    with subprocess.Popen([str(bench.dicepath), "check", "boj-16928", "--seed", "1", "--json", "--",
                           sys.executable, str(RIGHT_SOLUTION)], stdout=subprocess.PIPE) as checker:
        os.waitid(os.P_PID, checker.pid, os.WEXITED | os.WNOWAIT)
        wall = time.perf_counter() - began
        fields = Path(f"/proc/{checker.pid}/stat").read_text().rpartition(")")[2].split()
        report = json.loads(checker.communicate()[0])
    require_agreement("the right solution", [report["verdict"], "passed"])
    user, system, their_user, their_system = (int(ticks) / os.sysconf("SC_CLK_TCK")
                                              for ticks in fields[11:15])
    ours, theirs = user + system, their_user + their_system
    print_table("A usual run on a right Python solution",
                ["Runs", "Wall time", "dicepath, CPU", "The solution, CPU", "Our share"],
                [[f"{report['cases_run']:,}", f"{wall:.1f} s", f"{ours:.1f} s", f"{theirs:.1f} s",
                  f"{ours / (ours + theirs):.0%}"]])


def run(bench: Bench) -> None:
    runs_to_catch(bench)
    own_share(bench)
