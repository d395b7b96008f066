"""A program on a pseudo-terminal of its own, and what it costs. Linux only."""

import ctypes
import os
import re
import select
import signal
import termios
import time
from pathlib import Path

import pyte

COLUMNS, ROWS = 80, 25
# A frame is over once the program has been silent, and asleep, for this many seconds.
SILENCE = 0.004
PATIENCE = 60.0


class Subject:
    def __init__(self, command: list[str], home: Path) -> None:
        self.screen = pyte.Screen(COLUMNS, ROWS)
        self.emulator = pyte.ByteStream(self.screen)
        self.terminal, far_end = os.openpty()
        termios.tcsetwinsize(self.terminal, (ROWS, COLUMNS))
        # Under xterm's entry, ncurses uses sequences that pyte lacks.
        variables = {"TERM": "screen-256color", "LANG": "C.UTF-8", "HOME": str(home), "PATH": os.defpath}
        # A forked copy of Python would be charged to the program, so it is spawned.
        streams = [(os.POSIX_SPAWN_OPEN, stream, os.ttyname(far_end), os.O_RDWR, 0) for stream in range(3)]
        self.pid = os.posix_spawn(command[0], command, variables, file_actions=streams, setsid=True)
        os.close(far_end)
        self.clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.pid, ctypes.byref(self.clock))

    def close(self, how: signal.Signals = signal.SIGKILL) -> None:
        os.kill(self.pid, how)
        os.waitpid(self.pid, 0)
        os.close(self.terminal)

    def cpu(self) -> float:
        """Seconds so far, in user code and the kernel, over all threads."""
        return time.clock_gettime(self.clock.value)

    def peak_memory(self) -> int:
        """In KiB."""
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[0])

    def rows(self) -> list[str]:
        return self.screen.display

    def shows(self, text: str) -> bool:
        return any(text in row for row in self.rows())

    def press(self, keys: str) -> int:
        """Returns how many bytes answer."""
        os.write(self.terminal, keys.encode())
        return self.listen()

    def listen(self, silence: float = SILENCE) -> int:
        """Reads until the program has nothing left to do, and returns how many bytes that was."""
        output = b""
        while True:
            busy = self.is_busy()
            if select.select([self.terminal], [], [], silence)[0]:
                output += os.read(self.terminal, 1 << 16)
            elif not busy and not self.is_busy():
                self.emulator.feed(output)
                return len(output)

    def expect(self, text: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not self.shows(text):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{text!r} is not on the screen:\n" + "\n".join(self.rows()))
            self.listen()

    def is_busy(self) -> bool:
        """On a loaded machine, silence may only mean that it is waiting for a core or the disk."""
        try:
            threads = [path.read_text() for path in Path(f"/proc/{self.pid}/task").glob("*/stat")]
        except (FileNotFoundError, ProcessLookupError):
            return True
        return any(thread.rpartition(") ")[2][0] in "RD" for thread in threads)
