"""Writes headers as the rows of a C++ table, each a name and a text."""

import argparse
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("root", type=Path, help="the folder that the names start from")
    parser.add_argument("names", nargs="+")
    args = parser.parse_args()
    with args.output.open("wb") as table:
        for name in args.names:
            text = (args.root / name).read_bytes()
            table.write(b'{"%s", R"header(%s)header"},\n' % (name.encode(), text))


if __name__ == "__main__":
    main()
