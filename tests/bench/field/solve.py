#!/usr/bin/env python3
"""Asks an engine for each position of a solved-positions file and checks move and value.

    solve.py 'build/bin/puntigato-cli engine;Level=master' tests/fixtures/solved/small.tsv
"""

import argparse
import csv
import sys

from ugi import Engine, EngineFault


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engine")
    parser.add_argument("positions", type=argparse.FileType())
    parser.add_argument("--ms", type=int, default=1000)
    parser.add_argument("--every", type=int, default=1, help="take one position in this many")
    parser.add_argument("--need", type=float, default=100, help="exit 1 if fewer are proved (percent)")
    args = parser.parse_args()

    rows = list(csv.DictReader(args.positions, delimiter="\t"))[:: args.every]
    engine = Engine(args.engine, rows[0]["board"])
    best = proved = false_claims = 0
    total = 0.0
    try:
        for row in rows:
            engine.set_option("Board", row["board"])
            engine.new_game()
            move, value, seconds = engine.think(row["moves"].split(), args.ms)
            total += seconds
            right_move = move in row["best"].split()
            best += right_move
            if value == int(row["value"]) and right_move:
                proved += 1
            elif value is not None:
                false_claims += 1
                print(f"claimed {value} by {move}; true {row['value']} by {row['best']}:")
                print(f"  {row['board']} {row['moves']}")
    finally:
        engine.close()
    print(
        f"{len(rows)} positions: {best} best moves, {proved} proved, {false_claims} false claims, "
        f"{total:.2f} s"
    )
    return int(false_claims > 0 or proved * 100 < args.need * len(rows))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (EngineFault, FileNotFoundError) as fault:
        sys.exit(str(fault))
