#!/usr/bin/python3
"""Runs clang-tidy on each file given, unless it has passed before with all that it depends on unchanged."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DATABASE = ROOT / "build/lint/compile_commands.json"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "puntigato/tidy"
SETTINGS = [".ci/tidy.py", ".clang-tidy", "tests/.clang-tidy", "CMakeLists.txt"]

# A file gets precompiled only those of these that it includes anyway, so a missing include still shows.
SLOW_HEADERS = ["algorithm", "chrono", "functional", "memory", "optional", "vector",
                "qobject.h", "qvariant.h", "qcoreapplication.h", "qwidget.h", "qtest.h"]


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True)


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:40]


class Linter:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.locks: dict[str, threading.Lock] = {}
        self.versions = run("dpkg-query", "-W", "clang-tidy-22", "qt6-base-dev").stdout
        self.commands: dict[Path, list[str]] = defaultdict(list)
        for entry in json.loads(DATABASE.read_text()):
            self.commands[Path(entry["file"]).resolve()].append(entry["command"])
        # A file that cannot be scanned is left out here, and clang-tidy will say what is wrong with it.
        scan = run("clang-scan-deps-22", "-compilation-database", DATABASE, "-format", "experimental-full")
        self.inputs: dict[Path, set[str]] = defaultdict(set)
        for unit in json.loads(scan.stdout)["translation-units"]:
            for command in unit["commands"]:
                self.inputs[Path(command["input-file"]).resolve()].update(command["file-deps"])

    def stamp(self, file: Path) -> Path:
        """Made of contents alone, so that it holds for a checkout in another folder."""
        ours = [name for name in self.inputs[file] if not name.startswith(("/usr/include/", "/usr/lib/"))]
        contents = sorted((ROOT / name).read_bytes() for name in ours + SETTINGS)
        return CACHE / digest(file.relative_to(ROOT).as_posix(), self.versions, contents)

    def precompiled(self, file: Path) -> list[str]:
        """The arguments that give the file its slow headers, which files with the same flags share."""
        included = {os.path.basename(name) for name in self.inputs[file]}
        text = "".join(f"#include <{name}>\n" for name in SLOW_HEADERS if name in included)
        if not text or len(self.commands[file]) != 1:
            return []
        words = shlex.split(self.commands[file][0])
        flags = [word for word in words[1:words.index("-o")] if not word.startswith(("-I", "-W"))]
        header = self.scratch / digest(text, flags)
        result = header.with_suffix(".pch")
        with self.locks.setdefault(header.name, threading.Lock()):
            if not header.exists():
                header.write_text(text)
                subprocess.run(["clang++-22", *flags, "-fpch-instantiate-templates", "-x", "c++-header",
                                header, "-o", result], check=True)
        return ["--extra-arg=-include-pch", f"--extra-arg={result}"]

    def passes(self, file: Path) -> bool:
        stamp = self.stamp(file)
        if stamp.exists():
            return True
        tidy = run("clang-tidy-22", "-p", DATABASE.parent, "--quiet", *self.precompiled(file), file)
        if tidy.returncode != 0:
            print(tidy.stdout + tidy.stderr, flush=True)
        elif self.inputs[file]:
            stamp.touch()
        return tidy.returncode == 0


if __name__ == "__main__":
    CACHE.mkdir(parents=True, exist_ok=True)
    files = [Path(name).resolve() for name in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(Linter(Path(scratch)).passes, files))
    sys.exit(0 if all(results) else 1)
