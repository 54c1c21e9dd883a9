"""layers.py ROOT FOLDER...: fails if a folder includes our headers from any but those before."""

import re
import sys
from pathlib import Path

root, *folders = sys.argv[1:]
faults = [
    f"{file.relative_to(root)} includes {header}"
    for level, folder in enumerate(folders)
    for file in sorted(Path(root, folder).rglob("SPIRV*"))
    for header in re.findall(r'#include "(.*\.h)"', file.read_text())
    if header.split("/")[0] not in ("llvm", *folders[: level + 1])
]
sys.exit("\n".join(faults) or None)
