"""rooms.py PUNTIGATO_CLI FAULTS [SEED]: real processes find each other, and play through so many faults."""
import atexit
import collections
import json
import os
import random
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable

from lan import Cable, Computer, enter_own_namespace

SIDE = 20
LINES = [f"{x},{y}{way}" for x in range(1, SIDE + 1) for y in range(1, SIDE + 1) for way in "hv"
         if (x if way == "h" else y) < SIDE]


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SystemExit(otherwise)


def wait_until(holds: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 120
    while not holds():
        require(time.monotonic() < deadline, f"It never happened that {what}.")
        time.sleep(0.002)


class Terminal:
    def __init__(self, computer: Computer, arguments: str) -> None:
        kept = {name: value for name, value in os.environ.items() if name == "PATH" or "SAN_OPTIONS" in name}
        self.process = subprocess.Popen(
            computer.inside([sys.argv[1], "--lang", "es"] + arguments.split()), bufsize=0,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            env=kept | {"HOME": str(computer.home), "LC_ALL": "C.UTF-8"})
        atexit.register(self.process.kill)
        self.said = b""
        self.prompts = self.typed = 0
        self.reader = threading.Thread(target=self.listen, daemon=True)
        self.reader.start()

    def listen(self) -> None:
        assert self.process.stdout
        while more := self.process.stdout.read(65536):
            self.prompts += (self.said[-5:] + more).count(b"(x, y)")
            self.said += more

    def answer(self, line: str) -> None:
        assert self.process.stdin
        if self.typed < self.prompts and self.process.poll() is None:
            self.typed += 1
            self.process.stdin.write(line.encode() + b"\n")

    def code(self) -> str:
        wait_until(lambda: b"\n" in self.said, "the host spoke")
        return self.said.decode().splitlines()[0].split()[-1]

    def ends(self, status: int, saying: str = "") -> None:
        ended = self.process.wait(120)
        self.reader.join()
        require(ended == status and saying in self.said.decode(),
                f"It ended with {ended}: {self.said[-600:]!r}")

    def lines_seen(self) -> list[str]:
        return [(dot + way).decode() for dot, way in re.findall(rb"Traza (\d+,\d+) ([hv])", self.said)]


def moves_in(computer: Computer, pattern: str) -> list[str]:
    files = list(computer.home.glob(f".local/share/puntigato/{pattern}.puntigato"))
    require(len(files) <= 1, f"One game has several files: {files}")
    moves: list[str] = json.loads(files[0].read_text())["moves"] if files else []
    return moves


def test_discovery() -> None:
    host, guest = Computer("a", "10.77.0.1"), Computer("b", "10.77.0.2")
    distant = Computer("c", "198.51.100.7")
    cable = Cable([host, guest, distant])
    room = Terminal(host, "host puntito --board 5x5 --player Ana:rojo:easy")
    code = room.code()
    require(room.said.startswith(b"Sala 10.77.0.1:47474, "), f"It began with {room.said!r}")
    require(cable.frames == 0, "Something was sent before anyone asked.")
    outsiders = [Terminal(distant, f"join {where} --code {code}") for where in ("10.77.0.1", "")]
    outsiders[0].ends(1, "red local")
    outsiders[1].ends(1, "No se ve ninguna sala")
    cable.passes_only_arp = True
    Terminal(guest, f"join 10.77.0.1 --code {code}").ends(1, "cortafuegos")
    cable.passes_only_arp = False
    Terminal(guest, f"join --code {code} --player Beto:azul:easy").ends(0)
    room.ends(0)
    require(len(moves_in(host, "games/*")) == 40 and moves_in(host, "games/*") == moves_in(guest, "games/*"),
            "The copies differ.")

    frames = cable.frames
    local = Terminal(host, "host gato --listen 127.0.0.1:47474")
    Terminal(host, "join --code 000000 --listen 127.0.0.1:0").ends(1, "no es el código")
    require(cable.frames - frames <= 2, "--listen let something out.")  # A goodbye may be late.
    Terminal(guest, f"join 10.77.0.1 --code {local.code()}").ends(1, "ninguna sala abierta")


def test_any_subnet_and_a_firewall() -> None:
    host, guest = Computer("f", ""), Computer("g", "100.64.3.2")
    Cable([host, guest])
    guest.open_port = 47474
    room = Terminal(host, "host puntito --board 3x3 --player Ana:rojo:easy")
    wait_until(lambda: "ninguna red" in room.said.decode(), "the host said that it has no network")
    host.move_to("100.64.3.1")
    Terminal(guest, f"join --code {room.code()} --player Beto:azul:easy").ends(0)
    room.ends(0)


class Game:
    """Two people who type as fast as they are asked, and a witness of all that either end has confirmed."""

    def __init__(self, draws: random.Random) -> None:
        self.draws = draws
        self.computers = [Computer("d", "10.77.0.1"), Computer("e", "10.77.0.2")]
        self.cable = Cable(self.computers)
        self.commands = [f"host puntito --board {SIDE}x{SIDE} --player Ana:rojo"]
        self.terminals = [Terminal(self.computers[0], self.commands[0])]
        self.commands.append(f"join 10.77.0.1 --code {self.terminals[0].code()} --player Beto:azul")
        self.terminals.append(Terminal(self.computers[1], self.commands[1]))
        self.confirmed: list[str] = []
        self.seen: list[list[str]] = []

    def check(self) -> list[str]:
        copies = [moves_in(computer, "games/*") for computer in self.computers]
        saved = moves_in(self.computers[0], "rooms/*/*")  # Last, since it is never behind.
        for moves in copies + [self.confirmed]:
            require(saved[:len(moves)] == moves, f"The host has saved {saved}, after confirming {moves}.")
        self.confirmed = max(copies + [self.confirmed], key=len)
        return min(copies, key=len)

    def play(self, up_to: int) -> bool:
        """Returns whether both copies have so many moves."""
        both = self.check()
        if len(self.confirmed) < up_to:
            free = sorted(set(LINES) - set(self.confirmed))
            for terminal in self.terminals:
                terminal.answer(self.draws.choice(free))
        return len(both) >= up_to

    def play_for(self, seconds: float, up_to: int) -> None:
        end = time.monotonic() + seconds
        wait_until(lambda: self.play(up_to) is not None and time.monotonic() > end, "time passed")

    def suffer(self, fault: str, up_to: int) -> None:
        end = self.draws.randrange(2)
        process = self.terminals[end].process
        self.play_for(self.draws.uniform(0, 0.008), up_to)
        self.cable.loss = {"cut": 1.0, "long cut": 1.0, "loss": 0.3}.get(fault, 0.0)
        self.cable.delay = 0.2 if fault == "delay" else 0.0
        if fault == "kill":
            process.kill()
            self.terminals[end].ends(-signal.SIGKILL)
            self.seen.append(self.terminals[end].lines_seen())
            self.check()
            self.terminals[end] = Terminal(self.computers[end], self.commands[end])
        elif fault == "new address":
            address = f"10.77.0.{10 + up_to % 200}"
            self.computers[0].move_to(address)
            self.commands[1] = re.sub(r"10\.77\.0\.\d+", address, self.commands[1])
        elif fault == "sleep":
            process.send_signal(signal.SIGSTOP)
        self.play_for(13 if fault == "long cut" else self.draws.uniform(0.05, 0.6), up_to)
        process.send_signal(signal.SIGCONT)
        self.cable.loss = self.cable.delay = 0.0
        wait_until(lambda: self.play(up_to), f"the game went on after a {fault}")

    def finish(self) -> None:
        wait_until(lambda: self.play(len(LINES) - 1), "the game neared its end")
        last = (set(LINES) - set(self.confirmed)).pop()

        def play_last() -> bool:
            for terminal in self.terminals:
                terminal.answer(last)
            return all(terminal.process.poll() is not None for terminal in self.terminals)

        wait_until(play_last, "the game ended")
        whole = self.confirmed + [last]
        for terminal, computer in zip(self.terminals, self.computers):
            terminal.ends(0)
            self.seen.append(terminal.lines_seen())
            require(moves_in(computer, "games/*") == whole, "The copies differ.")
        require(sorted(whole) == sorted(LINES) and any(self.seen), "A line is missing or doubled.")
        for lines in self.seen:
            require(lines == [line for line in whole if line in lines], "A move has changed its place.")


def test_faults(count: int, draws: random.Random) -> None:
    game = Game(draws)
    wait_until(lambda: game.play(2), "the game began")
    usual = ["kill", "kill", "cut", "loss", "delay", "sleep"]
    seldom = {9: "new address", 39: "long cut"}
    faults = [seldom.get(index % 40) or draws.choice(usual) for index in range(count)]
    for index, fault in enumerate(faults):
        game.suffer(fault, 5 + 3 * index)
    game.finish()
    print("Nothing was lost or doubled in", dict(collections.Counter(faults)))


if __name__ == "__main__":
    enter_own_namespace([sys.executable, "-B"] + sys.argv)
    require(int(sys.argv[2]) * 3 + 5 < len(LINES), "One game has room for 250 faults.")
    test_discovery()
    test_any_subnet_and_a_firewall()
    test_faults(int(sys.argv[2]), random.Random(int(sys.argv[3]) if len(sys.argv) > 3 else 1))
