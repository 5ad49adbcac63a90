#!/usr/bin/python3
"""Checks the C++ in the files given, or in every file of the build.

clang-tidy reads each unit of the build as one file, so it parses Qt's headers once for the whole unit. In a
unit one file could lean on another's includes, so clang also parses each file alone. A check that has passed
is not run again until something that it reads changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/lint"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "puntigato/tidy"
SETTINGS = [".ci/tidy.py", ".clang-tidy", "tests/.clang-tidy", "CMakeLists.txt"]

# A file gets precompiled only those of these headers that it includes anyway, so a missing include shows.
SLOW_HEADERS = ["algorithm", "chrono", "functional", "memory", "optional", "vector",
                "qobject.h", "qvariant.h", "qcoreapplication.h", "qwidget.h", "qtest.h"]

# A macro between two files makes clang-tidy forget the first one's includes, which it would call duplicates.
BETWEEN_FILES = "#undef NEXT_FILE\n"


@dataclass
class Unit:
    """The files that the build compiles as one, and the compiler's flags for them."""

    files: list[Path]
    flags: list[str]


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:40]


def units_of_the_build() -> list[Unit]:
    units = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        names = re.findall('#include "(.+)"', source.read_text()) if source.suffix == ".cxx" else [source]
        files = [Path(name) for name in names if BUILD not in Path(name).parents]  # Not what Qt generates.
        words = shlex.split(entry["command"])
        flags = [word for word in words[1:words.index("-o")] if not word.startswith(("-W", "--param"))]
        if files:
            units[tuple(files)] = Unit(files, flags)
    return list(units.values())


class Linter:
    def __init__(self, scratch: Path, units: list[Unit]) -> None:
        self.scratch = scratch
        self.locks: dict[str, threading.Lock] = {}
        self.versions = run("dpkg-query", "-W", "clang-tidy-22", "qt6-base-dev").stdout
        database = scratch / "files.json"
        database.write_text(json.dumps([
            {"directory": str(BUILD), "file": str(file), "arguments": ["c++", *unit.flags, "-c", str(file)]}
            for unit in units for file in unit.files]))
        # A file that cannot be scanned is left out here, and clang will say what is wrong with it.
        scan = subprocess.run(["clang-scan-deps-22", "-compilation-database", database,
                               "-format", "experimental-full"], capture_output=True)
        self.inputs = {Path(command["input-file"]): set(command["file-deps"])
                       for each in json.loads(scan.stdout)["translation-units"]
                       for command in each["commands"]}

    def passes(self, check: Callable[[Unit], str], unit: Unit) -> bool:
        """Runs the check, which returns its complaints, unless a stamp says that it has passed before."""
        inputs = {name for file in unit.files for name in self.inputs.get(file, [])}
        ours = [name for name in inputs if not name.startswith(("/usr/include/", "/usr/lib/"))]
        # The stamp is made of contents alone, so that it holds for a checkout in another folder.
        stamp = CACHE / digest(check.__name__, [file.relative_to(ROOT) for file in unit.files], self.versions,
                               sorted((ROOT / name).read_bytes() for name in ours + SETTINGS))
        if stamp.exists():
            return True
        if complaints := check(unit):
            print(complaints, flush=True)
        elif all(file in self.inputs for file in unit.files):
            stamp.touch()
        return not complaints

    def tidy(self, unit: Unit) -> str:
        # The files are pasted together, not included, because some checks look only at the main file.
        joined = self.scratch / f"{digest(unit.files)}.cpp"
        joined.write_text("".join(file.read_text() + BETWEEN_FILES for file in unit.files))
        places = [f"{file}:{line + 1}"
                  for file in unit.files for line in range(file.read_text().count("\n") + 1)]
        settings = next(path for folder in unit.files[0].parents if (path := folder / ".clang-tidy").exists())
        tidy = run("clang-tidy-22", "--quiet", f"--config-file={settings}", joined, "--", *unit.flags)
        report = re.sub(re.escape(str(joined)) + r":(\d+)", lambda at: places[int(at[1]) - 1], tidy.stdout)
        return "" if tidy.returncode == 0 else report or f"clang-tidy failed on {unit.files[0]}"

    def parse_alone(self, unit: Unit) -> str:
        parse = run("clang++-22", *unit.flags, *self.precompiled(unit), "-fsyntax-only", unit.files[0])
        return "" if parse.returncode == 0 else parse.stdout or f"clang failed on {unit.files[0]}"

    def precompiled(self, unit: Unit) -> list[str]:
        """The arguments that give a file its slow headers, which files with the same flags share."""
        included = {os.path.basename(name) for name in self.inputs.get(unit.files[0], [])}
        text = "".join(f"#include <{name}>\n" for name in SLOW_HEADERS if name in included)
        flags = [word for word in unit.flags if not word.startswith("-I")]
        header = self.scratch / digest(text, flags)
        result = header.with_suffix(".pch")
        with self.locks.setdefault(header.name, threading.Lock()):
            if not header.exists():
                header.write_text(text)
                subprocess.run(["clang++-22", *flags, "-fpch-instantiate-templates", "-x", "c++-header",
                                header, "-o", result], check=True)
        return ["-include-pch", str(result)]


def main() -> bool:
    wanted = {Path(name).resolve() for name in sys.argv[1:]}
    units = [unit for unit in units_of_the_build() if not wanted or wanted & set(unit.files)]
    if left_out := wanted - {file for unit in units for file in unit.files}:
        sys.exit(f"No target builds {', '.join(map(str, left_out))}")
    CACHE.mkdir(parents=True, exist_ok=True)
    # The scratch folder lies inside the checkout, where clang-tidy finds the settings that others inherit.
    with tempfile.TemporaryDirectory(dir=BUILD) as scratch, \
            ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        linter = Linter(Path(scratch), units)
        checks = [pool.submit(linter.passes, linter.tidy, unit) for unit in units]
        checks += [pool.submit(linter.passes, linter.parse_alone, Unit([file], unit.flags))
                   for unit in units for file in unit.files[1:]]  # The first has nothing to lean on.
        return all([check.result() for check in checks])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
