#!/usr/bin/env python3
"""Measures what a turn costs with ten times the content. Run it from the checkout. Unix only."""

import json
import os
import resource
import shutil
import subprocess
import tempfile
from pathlib import Path

CAMPAIGN = "eldritch"
KINDS = ("monsters", "weapons", "armor", "items", "spells", "abilities", "terrain")
HEIRS = 9
GAMES = 10
REPEATS = 5


def multiply(folder: Path) -> None:
    """The heirs are never drawn, so that both builds play the very same games."""
    export = subprocess.run(["cargo", "content", "export", "--campaign", CAMPAIGN], capture_output=True, check=True)
    entries = json.loads(export.stdout)
    lines = []
    for kind in KINDS:
        lines.append(f"{kind}:")
        common = ", unique: false" if kind == "monsters" else ""
        for name in entries[kind]:
            lines += (f"  {name}_{heir}: {{extends: {name}, frequency: 0{common}, waive: {{E0401: Ballast.}}}}" for heir in range(HEIRS))
    (folder / CAMPAIGN / "heirs.yaml").write_text("\n".join(lines) + "\n")


def build(content: Path, program: Path) -> Path:
    subprocess.run(["cargo", "build", "--quiet", "--release"], env={**os.environ, "ELDRITCH_CONTENT": str(content)}, check=True)
    return Path(shutil.copy(Path(os.environ.get("CARGO_TARGET_DIR", "target"), "release/eldritch"), program))


def microseconds_a_turn(program: Path) -> tuple[float, int]:
    """With the number of turns played."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [str(program), "simulate", "--campaign", CAMPAIGN, "--runs", str(GAMES), "--jobs", "1", "--json"]
    games = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    turns = sum(json.loads(game)["turns"] for game in games)
    return 1e6 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / turns, turns


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        larger = Path(shutil.copytree("content", Path(scratch, "content")))
        multiply(larger)
        programs = [build(larger, Path(scratch, "tenfold")), build(Path("content"), Path(scratch, "shipped"))]
        rounds = [[microseconds_a_turn(program) for program in programs] for _ in range(REPEATS)]
        for program, costs in zip(programs, zip(*rounds)):
            cost, turns = min(costs)
            print(f"{program.name}: {cost:.1f} microseconds a turn, over {turns} turns")


if __name__ == "__main__":
    main()
