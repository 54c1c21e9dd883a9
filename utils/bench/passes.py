"""Each pass's share of our compile time, from -time-passes."""

import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from bench.compilers import Compiler
from bench.report import Table

# A row of -time-passes: columns of "seconds (share)", of which wall time is the last, and a name.
TIMING_ROW = re.compile(r"(?:\s+([\d.]+) \(\s*[\d.]+%\))+\s+(.+?)(?: #\d+)?")
LEAST_SHARE = 0.01


def measure(compiler: Compiler, sources: Sequence[Path]) -> Table:
    seconds: defaultdict[str, float] = defaultdict(float)
    for source in sources:
        command = [*compiler.command(source), "-time-passes"]
        report = subprocess.run(command, capture_output=True, text=True, check=False).stderr
        for line in report.partition("Pass execution timing report")[2].splitlines():
            if match := TIMING_ROW.fullmatch(line):
                if match[2] == "Total":
                    break
                seconds[match[2]] += float(match[1])

    if not seconds:
        sys.exit("error: -time-passes reported no pass")
    # On a tiny module, the time of every pass is rounded to zero.
    total = sum(seconds.values()) or 1
    ranked = sorted(seconds.items(), key=lambda item: -item[1])
    listed = [(name, time) for name, time in ranked if time >= LEAST_SHARE * total]
    rest = [time for _, time in ranked[len(listed) :]]
    listed.append((f"The other {len(rest)}", sum(rest)))
    rows = [[name, f"{time:.3f}", f"{time / total:.1%}"] for name, time in listed]
    return Table("Passes", ["Pass", "Seconds", "Share of all passes"], rows)
