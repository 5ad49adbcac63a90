"""An engine process and an independent copy of the Puntito rules, for the tools beside this file."""

import queue
import shlex
import subprocess
import threading
import time


class EngineFault(Exception):
    """The engine died, fell silent or broke the rules."""


class Engine:
    """`spec` is a command, then options after semicolons: 'build/bin/puntigato-cli engine;Level=master'."""

    def __init__(self, spec: str, board: str) -> None:
        command, *options = spec.split(";")
        self.spec = spec
        self._process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._lines: queue.Queue[str | None] = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()
        self.ask("ugi", "ugiok")
        for option in [*options, f"Board={board}"]:
            self.set_option(*option.split("=", 1))
        self.ask("isready", "readyok")

    def _read(self) -> None:
        for line in self._output:
            self._lines.put(line.strip())
        self._lines.put(None)

    def send(self, line: str) -> None:
        try:
            self._input.write(line + "\n")
        except OSError as error:
            raise EngineFault(f"{self.spec} exited") from error

    def ask(self, line: str, until: str, seconds: float = 30) -> list[str]:
        self.send(line)
        deadline = time.monotonic() + seconds
        replies: list[str] = []
        while not replies or not replies[-1].startswith(until):
            try:
                reply = self._lines.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                raise EngineFault(f"{self.spec}: no '{until}' in {seconds:.0f} s") from None
            if reply is None:
                raise EngineFault(f"{self.spec} exited")
            replies.append(reply)
        return replies

    def set_option(self, name: str, value: object) -> None:
        self.send(f"setoption name {name} value {value}")

    def new_game(self) -> None:
        self.send("uginewgame")
        self.ask("isready", "readyok")

    def think(self, moves: list[str], milliseconds: int) -> tuple[str, int | None, float]:
        """Returns the move, the exact value if the engine claims one, and the seconds taken."""
        self.send(" ".join(["position startpos", *(["moves", *moves] if moves else [])]))
        start = time.monotonic()
        replies = self.ask(f"go movetime {milliseconds}", "bestmove", milliseconds / 1000 + 30)
        value = None
        for words in map(str.split, replies):
            if words[:1] == ["info"] and "boxes" in words and "exact" in words:
                value = int(words[words.index("boxes") + 1])
        return replies[-1].split()[1], value, time.monotonic() - start

    def close(self) -> None:
        try:
            self.send("quit")
            self._process.wait(2)
        except (EngineFault, subprocess.TimeoutExpired):
            self._process.kill()


class Game:
    def __init__(self, board: str, players: int = 2) -> None:
        width, height = map(int, board.split("x"))
        self.boxes = [
            {f"{x},{y}h", f"{x},{y + 1}h", f"{x},{y}v", f"{x + 1},{y}v"}
            for y in range(1, height)
            for x in range(1, width)
        ]
        self.free: set[str] = set().union(*self.boxes)
        self.moves: list[str] = []
        self.scores = [0] * players
        self.turn = 0

    def sides_left(self, move: str) -> list[int]:
        return [len(box & self.free) for box in self.boxes if move in box]

    def play(self, move: str) -> None:
        if move not in self.free:
            raise EngineFault(f"illegal move {move} after {' '.join(self.moves)}")
        closed = self.sides_left(move).count(1)
        self.free.remove(move)
        self.moves.append(move)
        self.scores[self.turn] += closed
        if not closed:
            self.turn = (self.turn + 1) % len(self.scores)
