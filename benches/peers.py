#!/usr/bin/env python3
"""Plays the release build beside Debian's nethack-console, angband and crawl, and compares what they cost.

Run it from the checkout, with pyte installed. Linux only.
"""

import argparse
import random
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from subject import Subject

HEADINGS = [(-1, 0), (0, 1), (0, -1), (1, 0)]
OPEN_GROUND = ".·"
# The chance of turning where one could go straight on.
WHIM = 0.1
IDLE_SECONDS = 1.0

Cell = tuple[int, int]


@dataclass(frozen=True)
class Game:
    name: str
    # Clears the last game from a home folder, and gives the command that starts one with a seed.
    start: Callable[[Path, int], list[str]]
    # On the screen once the dungeon is.
    arrived: str
    # The columns and rows of the map.
    view: tuple[range, range]
    # Texts to wait for on the way there, each with its answer.
    questions: list[tuple[str, str]] = field(default_factory=list)
    # A key for each of HEADINGS.
    moves: str = "hjkl"
    # A prompt that stops play until Space is pressed.
    more: str | None = None


@dataclass
class Costs:
    launches: list[float] = field(default_factory=list)
    moves: list[float] = field(default_factory=list)
    scrolls: list[int] = field(default_factory=list)
    peaks: list[int] = field(default_factory=list)
    idle_cpu: float = 0.0
    idle_bytes: int = 0


def eldritch(binary: Path) -> Game:
    def start(home: Path, seed: int) -> list[str]:
        shutil.rmtree(home / ".local/share/eldritch-dungeon/runs", ignore_errors=True)
        return [str(binary), "play", "--quick", "--name", "Bench", "--race", "human", "--class", "warrior", "--seed", str(seed)]

    return Game("Eldritch", start, "Floor 1", (range(80), range(18)))


def start_nethack(home: Path, _seed: int) -> list[str]:
    """It gets a playground of its own, or it would write to the system's."""
    playground = home / "playground"
    shutil.rmtree(playground, ignore_errors=True)
    (playground / "save").mkdir(parents=True)
    for data in ("nhdat", "symbols"):
        (playground / data).symlink_to(f"/usr/lib/games/nethack/{data}")
    for ledger in ("perm", "record", "logfile", "xlogfile"):
        (playground / ledger).write_text("")
    return ["/usr/games/nethack-console", "-d", str(playground), "-u", "Bench-Val-Hum-Fem-Law"]


def start_angband(home: Path, _seed: int) -> list[str]:
    files = home / "files"
    shutil.rmtree(files, ignore_errors=True)
    files.mkdir()
    return ["/usr/games/angband", *(f"-d{kind}={files}" for kind in ("save", "apex", "user")), "-mgcu", "-snone", "-uBench", "-n"]


def start_crawl(home: Path, seed: int) -> list[str]:
    """Its caches, which take seconds to build, are kept."""
    (home / ".crawl/saves/Bench.cs").unlink(missing_ok=True)
    hero = ["-name", "Bench", "-species", "Mi", "-background", "Fi", "-extra-opt-first", "weapon=war axe"]
    return ["/usr/games/crawl", *hero, "-seed", str(seed)]


ANGBAND_BIRTH = [
    ("Press any key", " "),
    *((choice, "a") for choice in ("Female", "Human", "Warrior", "Point-based")),
    ("to accept", "\r"),
    ("Enter a name", "\r"),
    ("to continue", " "),
    # It begins in the town, on the stairs.
    ("Cur AC", ">"),
    ("-more-", " "),
]

PEERS = [
    Game("NetHack", start_nethack, "welcome to NetHack", (range(80), range(1, 22)), [("--More--", " ")], more="--More--"),
    Game("Angband", start_angband, "(L1)", (range(13, 80), range(1, 24)), ANGBAND_BIRTH, "4286", "-more-"),
    Game("Crawl", start_crawl, "Dungeon:1", (range(33), range(17)), more="--more--"),
]


def chart(game: Game, subject: Subject) -> dict[Cell, str]:
    screen, (columns, rows) = subject.rows(), game.view
    return {(x, y): screen[y][x] for y in rows for x in columns}


def hero(cells: dict[Cell, str]) -> Cell | None:
    return next((cell for cell, glyph in cells.items() if glyph == "@"), None)


def wander(game: Game, subject: Subject, costs: Costs, steps: int, whims: random.Random) -> None:
    """Only steps onto open ground count. One scrolls if the map changes around a hero who keeps the same cell."""
    heading = HEADINGS[0]
    for _ in range(steps):
        if game.more and subject.shows(game.more):
            subject.press(" ")
            continue
        before = chart(game, subject)
        stood = hero(before)
        if stood is None or subject.shows("You die"):
            return
        ways = [(dx, dy) for dx, dy in HEADINGS if before.get((stood[0] + dx, stood[1] + dy), "#") in OPEN_GROUND]
        if heading not in ways or whims.random() < WHIM:
            heading = whims.choice(ways or HEADINGS)
        began = subject.cpu()
        written = subject.press(game.moves[HEADINGS.index(heading)])
        spent = subject.cpu() - began
        after = chart(game, subject)
        if ways and after != before:
            costs.moves.append(spent)
            if hero(after) == stood:
                costs.scrolls.append(written)


def play(game: Game, home: Path, seed: int, steps: int, costs: Costs) -> None:
    with closing(Subject(game.start(home, seed), home)) as subject:
        for question, answer in game.questions:
            subject.expect(question)
            subject.press(answer)
        subject.expect(game.arrived)
        costs.launches.append(subject.cpu())
        wander(game, subject, costs, steps, random.Random(seed))
        costs.peaks.append(subject.peak_memory())
        subject.listen(IDLE_SECONDS)  # The last move is saved within this time.
        began = subject.cpu()
        costs.idle_bytes += subject.listen(IDLE_SECONDS)
        costs.idle_cpu += subject.cpu() - began


def report(all_costs: dict[str, Costs], rounds: int) -> None:
    """A Markdown table. After each peer's figure comes ours as a multiple of it."""
    measures: dict[str, Callable[[Costs], float | None]] = {
        "CPU to the first dungeon frame, median ms": lambda costs: 1000 * median(costs.launches),
        "CPU a move, mean ms": lambda costs: 1000 * sum(costs.moves) / len(costs.moves),
        # A view that does not follow the hero seems to scroll now and then, when a step is blocked.
        "Bytes a scrolling move, median": lambda costs: median(costs.scrolls) if 10 * len(costs.scrolls) > len(costs.moves) else None,
        "Peak memory on the first floor, median MiB": lambda costs: median(costs.peaks) / 1024,
        "CPU while idle, ms a second": lambda costs: 1000 * costs.idle_cpu / (rounds * IDLE_SECONDS),
        "Bytes while idle": lambda costs: costs.idle_bytes,
    }
    print("| Measure |", " | ".join(all_costs), "|")
    print("|---" * (1 + len(all_costs)) + "|")
    for title, measure in measures.items():
        ours, *theirs = map(measure, all_costs.values())
        cells = [figure(ours), *(figure(peer) + (f" ({ours / peer:.2g}×)" if ours and peer else "") for peer in theirs)]
        print(f"| {title} |", " | ".join(cells), "|")
    print("| Moves measured |", " | ".join(str(len(costs.moves)) for costs in all_costs.values()), "|")


def figure(value: float | None) -> str:
    return "none" if value is None else f"{value:.3g}" if value < 100 else f"{value:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, help="the program to measure, in place of a fresh release build")
    parser.add_argument("--rounds", type=int, default=15, help="games of each")
    parser.add_argument("--steps", type=int, default=100, help="keys in each game")
    arguments = parser.parse_args()
    if not arguments.binary:
        subprocess.run(["cargo", "build", "--quiet", "--release"], check=True)
    games = [eldritch((arguments.binary or Path("target/release/eldritch")).resolve()), *PEERS]
    costs = {game.name: Costs() for game in games}
    with tempfile.TemporaryDirectory() as scratch:
        # The games take turns, so that all meet the same load. The first round only fills caches.
        for seed in range(arguments.rounds + 1):
            for game in games:
                home = Path(scratch, game.name)
                home.mkdir(exist_ok=True)
                play(game, home, seed + 1, arguments.steps, costs[game.name] if seed else Costs())
    report(costs, arguments.rounds)


if __name__ == "__main__":
    main()
