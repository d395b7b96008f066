#!/usr/bin/env python3
"""Measures what a designer waits for. Run it from the checkout, with pyte installed. Linux only."""

import os
import re
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from subject import Subject

TARGET = Path(os.environ.get("CARGO_TARGET_DIR", "target")).resolve()
GAME = TARGET / "release/eldritch"
TOOLS = {"installed": TARGET / "release/eldritch-content", "cargo content": TARGET / "debug/eldritch-content"}
SAVES = 15
REPEATS = 5
GAMES = 10


def reload_waits(tool: Path, scratch: Path) -> list[float]:
    """Seconds from saving a file to a screen of the same run under the new rules, in `play --watch`."""
    content = Path(shutil.copytree("content", scratch / "content", dirs_exist_ok=True))
    coin = next(path for path in (content / "eldritch").rglob("*.yaml") if "name: Gold" in path.read_text())
    original = coin.read_text()
    command = [str(tool), "--content", str(content), "play", "--watch", "--quick", "--seed", "1"]
    game = Subject(command, scratch)
    game.expect("Turn 0")
    waits = []
    for number in range(SAVES):
        time.sleep(0.3)
        # The status row shows this name, so it tells the new screen from the old.
        name = f"Coin{number}x"
        start = time.monotonic()
        coin.write_text(re.sub(r"name: Gold\b", f"name: {name}", original))
        game.expect(name)
        waits.append(time.monotonic() - start)
    game.close()
    return waits


def wall_seconds(command: list[str]) -> float:
    start = time.monotonic()
    subprocess.run(command, check=True, capture_output=True)
    return time.monotonic() - start


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def median_of(measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(REPEATS))


def report(label: str, tool: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        waits = reload_waits(tool, Path(scratch))
    print(f"{label}: a save is playable in {statistics.median(waits):.3f} s, and at worst {max(waits):.3f} s")
    print(f"{label}: all scenarios take {median_of(lambda: wall_seconds([str(tool), 'test'])):.2f} s")
    games = ["simulate", "--runs", str(GAMES), "--jobs", "1", "--json"]
    # The two are timed in pairs, since a machine's speed drifts.
    share = median_of(lambda: cpu_seconds([str(GAME), *games]) / cpu_seconds([str(tool), *games]))
    print(f"{label}: simulate runs at {share:.2f} of the game's speed", flush=True)


def main() -> None:
    for options in (["--release"], ["--release", "--package", "eldritch-codegen"], ["--package", "eldritch-codegen"]):
        subprocess.run(["cargo", "build", "--quiet", *options], check=True)
    for label, tool in TOOLS.items():
        report(label, tool)


if __name__ == "__main__":
    main()
