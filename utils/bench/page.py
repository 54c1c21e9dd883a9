"""Writes the results between the markers of a Markdown page, and the plot beside it."""

import os
import platform
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from bench import plot
from bench.report import Table

BEGIN, END = "<!-- benchmark: begin -->", "<!-- benchmark: end -->"


def surroundings(page: Path) -> tuple[str, str]:
    """Return the text before and after the results, or end with an error."""
    before, _, rest = (page.read_text() if page.is_file() else "").partition(BEGIN)
    _, found, after = rest.partition(END)
    if not found:
        sys.exit(f"error: {page} needs the lines {BEGIN} and {END}")
    return before, after


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    gigabytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    processor = model[1] if model else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, {gigabytes:.0f} GB, {system}"


def update(page: Path, tables: Sequence[Table], settings: str) -> None:
    before, after = surroundings(page)
    parts = [f"Measured on {hardware()}.\n{settings}\n"]
    if bars := [bar for table in tables for bar in table.bars]:
        image = page.with_suffix(".svg")
        image.write_text(plot.draw(bars))
        parts.append(f"![Our figures as a share of each peer's]({image.name})\n")
    results = "\n".join([*parts, *map(str, tables)])
    page.write_text(f"{before}{BEGIN}\n\n{results}\n{END}{after}")
