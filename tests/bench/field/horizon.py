#!/usr/bin/env python3
"""How early does an engine see the end? Counts the positions it proves, by lines left to draw.

Positions are made of random safe lines. Each claim is checked against the claim after its own move.

    horizon.py 'build/bin/puntigato-cli engine;Level=master' --board 6x6 --left 34 36 38 40
"""

import argparse
import random
import sys

from ugi import Engine, EngineFault, Game


def quiet_position(board: str, left: int, dice: random.Random) -> Game:
    for _ in range(1000):
        game = Game(board)
        for move in dice.sample(sorted(game.free), len(game.free)):
            if min(game.sides_left(move)) > 2:
                game.play(move)
            if len(game.free) == left:
                return game
    raise EngineFault(f"safe lines run out before {left} are left on {board}")


def proves(engine: Engine, game: Game, milliseconds: int) -> bool:
    engine.new_game()
    move, value, _ = engine.think(game.moves, milliseconds)
    if value is None:
        return False
    game.play(move)  # no box was on offer, so the turn passes
    _, reply, _ = engine.think(game.moves, milliseconds)
    if reply not in (None, -value):
        raise EngineFault(f"claimed {value}, then {reply} for the other side: {' '.join(game.moves)}")
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engine")
    parser.add_argument("--board", default="6x6", help="dots, WxH")
    parser.add_argument("--left", type=int, nargs="+", required=True)
    parser.add_argument("--positions", type=int, default=20)
    parser.add_argument("--ms", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--need", type=float, default=0, help="exit 1 if fewer are proved (percent)")
    args = parser.parse_args()

    engine, short = Engine(args.engine, args.board), False
    try:
        for left in args.left:
            dice = random.Random(args.seed * 1009 + left)
            games = [quiet_position(args.board, left, dice) for _ in range(args.positions)]
            proved = sum(proves(engine, game, args.ms) for game in games)
            short |= proved * 100 < args.need * len(games)
            print(f"{args.board}, {left} left, {args.ms} ms: {proved} of {len(games)} proved", flush=True)
    finally:
        engine.close()
    return int(short)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (EngineFault, FileNotFoundError) as fault:
        sys.exit(str(fault))
