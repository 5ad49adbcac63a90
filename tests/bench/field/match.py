#!/usr/bin/env python3
"""Plays two engines against each other; each random opening is played once from each side.

    match.py 'build/bin/puntigato-cli engine;Level=master;Threads=1' build/tests/baseline --board 9x9
"""

import argparse
import math
import random
import sys

from ugi import Engine, EngineFault, Game


def wilson(share: float, games: int) -> tuple[float, float]:
    z = 1.96
    centre = share + z * z / (2 * games)
    spread = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return (centre - spread) / (1 + z * z / games), (centre + spread) / (1 + z * z / games)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engines", nargs=2)
    parser.add_argument("--board", default="9x9", help="dots, WxH")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--ms", type=int, default=100, help="time for each move")
    parser.add_argument("--ms2", type=int, help="another time for the second engine")
    parser.add_argument("--opening", type=int, default=4, help="safe lines drawn at random first")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--need", type=float, default=0, help="exit 1 if the first scores less (percent)")
    parser.add_argument("--log", type=argparse.FileType("w"), help="every game's moves")
    args = parser.parse_args()

    engines = [Engine(spec, args.board) for spec in args.engines]
    limits = [args.ms, args.ms2 or args.ms]
    margins, slowest = [], [0.0, 0.0]
    try:
        for number in range(args.games):
            game, first = Game(args.board), number % 2
            dice = random.Random(args.seed * 100_003 + number // 2)
            for _ in range(args.opening):
                if safe := sorted(move for move in game.free if min(game.sides_left(move)) > 2):
                    game.play(dice.choice(safe))
            for engine in engines:
                engine.new_game()
            while game.free:
                who = game.turn ^ first
                move, _, seconds = engines[who].think(game.moves, limits[who])
                slowest[who] = max(slowest[who], seconds)
                game.play(move)
            margins.append(game.scores[first] - game.scores[1 - first])
            if args.log:
                print(f"seat {first + 1}\t{margins[-1]:+}\t{' '.join(game.moves)}", file=args.log, flush=True)
    finally:
        for engine in engines:
            engine.close()
    wins, draws = sum(m > 0 for m in margins), margins.count(0)
    share = (wins + draws / 2) / args.games
    low, high = wilson(share, args.games)
    print(
        f"{args.board}, {args.ms} ms: +{wins} ={draws} -{args.games - wins - draws}, {share:.0%} "
        f"(95%: {low:.0%}-{high:.0%}), mean margin {sum(margins) / args.games:+.1f}, "
        f"slowest moves {slowest[0] * 1000:.0f} and {slowest[1] * 1000:.0f} ms"
    )
    return int(share * 100 < args.need)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (EngineFault, FileNotFoundError) as fault:
        sys.exit(str(fault))
