"""Computers in network namespaces, on a cable whose faults this process makes.

It must itself run in a namespace of its own, so that nothing here can reach a real interface.
"""
import fcntl
import heapq
import os
import random
import select
import struct
import subprocess
import tempfile
import threading
import time
from pathlib import Path

SKIPPED = 77
TUNSETIFF, TAP_WITHOUT_HEADER = 0x400454CA, 0x1002


def enter_own_namespace(command: list[str]) -> None:
    """Runs the command again in a new one, unless this is that run."""
    if os.environ.get("OUTER_NETWORK", os.readlink("/proc/self/ns/net")) != os.readlink("/proc/self/ns/net"):
        return
    os.environ["OUTER_NETWORK"] = os.readlink("/proc/self/ns/net")
    unshare = ["unshare", "--net"] + ([] if os.getuid() == 0 else ["--map-root-user"])
    if subprocess.run(unshare + ["ip", "tuntap", "add", "probe", "mode", "tap"], check=False).returncode != 0:
        print("This account cannot make network namespaces with taps.")
        raise SystemExit(SKIPPED)
    os.execvp("unshare", unshare + command)


class Computer:
    def __init__(self, name: str, address: str) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.home = Path(self.folder.name)
        self.tap = os.open("/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(self.tap, TUNSETIFF, struct.pack("16sH", name.encode(), TAP_WITHOUT_HEADER))
        # It holds the namespace until this process ends, and says when it has one.
        self.holder = subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; read -r _"],
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.holder.stdout
        self.holder.stdout.readline()
        subprocess.run(["ip", "link", "set", "dev", name, "netns", str(self.holder.pid)], check=True)
        self.card = name
        self.open_port: int | None = None  # With a firewall, the only UDP port that anything reaches.
        self.configure("link set lo up", f"link set dev {name} up")
        self.move_to(address)

    def configure(self, *commands: str) -> None:
        for words in commands:
            subprocess.run(self.inside(["ip"] + words.split()), check=True)

    def move_to(self, address: str) -> None:
        """With an empty address it is on no network."""
        self.configure(f"-4 address flush dev {self.card}")
        if address:
            self.configure(f"address add {address}/24 dev {self.card}",
                           f"route replace default dev {self.card}")

    def lets_in(self, frame: bytes) -> bool:
        is_udp = frame[12:14] == b"\x08\x00" and frame[23] == 17
        return not is_udp or self.open_port in (None, int.from_bytes(frame[36:38], "big"))

    def inside(self, command: list[str]) -> list[str]:
        return ["nsenter", f"--net=/proc/{self.holder.pid}/ns/net"] + command


class Cable:
    """A hub. Each frame is lost with the chance `loss`, or else takes up to `delay` seconds."""

    def __init__(self, computers: list[Computer]) -> None:
        self.computers = computers
        self.taps = [computer.tap for computer in computers]
        self.loss = 0.0
        self.delay = 0.0
        self.passes_only_arp = False
        self.frames = 0
        threading.Thread(target=self.carry, daemon=True).start()

    def carry(self) -> None:
        draws = random.Random(1)
        waiting: list[tuple[float, int, bytes]] = []
        while True:
            for tap in select.select(self.taps, [], [], 0.002 if waiting else None)[0]:
                frame = os.read(tap, 65536)
                self.frames += frame[12:14] == b"\x08\x00"
                if draws.random() >= self.loss and not (self.passes_only_arp and frame[12:14] != b"\x08\x06"):
                    heapq.heappush(waiting, (time.monotonic() + draws.random() * self.delay, tap, frame))
            while waiting and waiting[0][0] <= time.monotonic():
                _, sender, frame = heapq.heappop(waiting)
                for computer in self.computers:
                    if computer.tap != sender and computer.lets_in(frame):
                        os.write(computer.tap, frame)
