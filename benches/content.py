#!/usr/bin/env python3
"""Measures the content tool. Run it from the checkout, with PyYAML installed. Unix only."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

TOOL = "target/release/eldritch-content"
REPEATS = 5
PAIRS = 21
ERRORS = 500


def copies(folder: Path, times: int) -> Path:
    for number in range(times):
        for campaign in filter(Path.is_dir, Path("content").iterdir()):
            shutil.copytree(campaign, folder / f"{campaign.name}_{number}")
    return folder


def check_once(folder: Path, status: int) -> tuple[float, float]:
    """CPU seconds, and the peak memory in MiB."""
    child = subprocess.Popen([TOOL, "--content", folder, "check"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, ended, usage = os.wait4(child.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        sys.exit(f"checking {folder} did not exit with {status}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def check(folder: Path, status: int) -> tuple[float, float]:
    return min(check_once(folder, status) for _ in range(REPEATS))


def parse(texts: list[bytes]) -> float:
    start = time.process_time()
    for text in texts:
        yaml.load(text, yaml.CSafeLoader)
    return time.process_time() - start


def shares_of_parse(folder: Path) -> list[float]:
    """Each check is set against the parse that follows it, since a machine's speed drifts."""
    texts = [path.read_bytes() for name in ("*.yaml", "ids.lock") for path in folder.rglob(name)]
    return [check_once(folder, 0)[0] / parse(texts) for _ in range(PAIRS)]


def spoil(folder: Path) -> None:
    slips = "".join(f"  slip_{number}: {{extends: goblin, name: Slip, drops: [daggr_{number}]}}\n" for number in range(ERRORS))
    (folder / "eldritch_0/slips.yaml").write_text("monsters:\n" + slips)


def line_of_heirs(folder: Path, length: int) -> Path:
    """The shipped content, and so many monsters that each extend the one before."""
    shutil.copytree("content", folder)
    heirs = "".join(f"  heir_{number + 1}: {{extends: heir_{number}}}\n" for number in range(length))
    (folder / "eldritch/heirs.yaml").write_text("monsters:\n  heir_0: {extends: goblin}\n" + heirs)
    return folder


def edit(folder: Path, hp: int) -> None:
    path = folder / "monsters/floors_01_03.yaml"
    path.write_text(re.sub(r"hp: \d+", f"hp: {hp}", path.read_text(), count=1))


def watch(folder: Path) -> float:
    """The median seconds from a save to the answer, for the debug build that `cargo content` runs."""
    command = ["target/debug/eldritch-content", "--content", str(folder), "check", "--watch"]
    child = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert child.stdout
    answers = (line for line in child.stdout if line.startswith("checked"))
    next(answers)
    waits = []
    for hp in range(6, 6 + REPEATS):
        time.sleep(0.5)
        start = time.monotonic()
        edit(folder / "eldritch", hp)
        next(answers)
        waits.append(time.monotonic() - start)
    child.terminate()
    return statistics.median(waits)


def rebuild(folder: Path) -> float:
    """The median seconds from a save to a playable debug build."""
    waits = []
    for hp in range(12, 13 + REPEATS):
        edit(folder / "eldritch", hp)
        start = time.monotonic()
        subprocess.run(["cargo", "build", "--quiet"], env={**os.environ, "ELDRITCH_CONTENT": str(folder)}, check=True)
        waits.append(time.monotonic() - start)
    return statistics.median(waits[1:])


def main() -> None:
    for profile in ("release", "dev"):
        subprocess.run(["cargo", "build", "--quiet", "--profile", profile, "--package", "eldritch-codegen"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        for times in (1, 10, 100):
            folder = copies(Path(scratch) / str(times), times)
            seconds, memory = check(folder, 0)
            if times == 10:
                low, median, high = statistics.quantiles(shares_of_parse(folder))
                print(f"check takes {median:.3f} of PyYAML's parse, with quartiles {low:.3f} and {high:.3f}")
            spoil(folder)
            spoilt, spoilt_memory = check(folder, 1)
            print(f"{times:3} times: {seconds:.3f} s and {memory:.0f} MiB; with {ERRORS} errors, {spoilt:.3f} s and {spoilt_memory:.0f} MiB", flush=True)
        for length in (2000, 8000):
            seconds, _ = check(line_of_heirs(Path(scratch) / f"heirs_{length}", length), 0)
            print(f"a line of {length} heirs: {seconds:.3f} s", flush=True)
        folder = Path(shutil.copytree("content", Path(scratch) / "edited"))
        print(f"watch answers in {watch(folder):.2f} s", flush=True)
        print(f"a debug build takes {rebuild(folder):.1f} s")


if __name__ == "__main__":
    main()
