"""Runs a Python bot as the judge does: output is sent before each read, and threads are refused."""

from __future__ import annotations

import _thread
import builtins
import io
import os
import runpy
import select
import sys
import threading
import traceback
from types import TracebackType


class Input(io.FileIO):
    """Standard input, which tells the host when the bot has run out of it, since that ends a turn."""

    consumed = 0

    def readinto(self, buffer: object, /) -> int | None:
        sys.stdout.flush()
        if os.name == "posix" and not select.select([0], [], [], 0)[0]:
            os.write(1, b"\0UNSWBC PARK %d\n" % Input.consumed)
        count = super().readinto(buffer)  # type: ignore[arg-type]
        Input.consumed += count or 0
        return count


def refuse_thread(*_args: object, **_kwargs: object) -> None:
    raise RuntimeError("a bot cannot start a thread")


def main(script: str) -> None:
    # The judge gives input() and sys.stdin separate buffers, so a bot that mixes them loses lines there too.
    lines = io.BufferedReader(Input(0, closefd=False), 4096)

    def read_line(prompt: object = "", /) -> str:
        sys.stdout.write(str(prompt))
        line = lines.readline()
        if not line:
            raise EOFError
        return line.decode().rstrip("\n")

    builtins.input = read_line
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(0, closefd=False)), encoding="utf-8")
    sys.stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", closefd=False), 1 << 16), encoding="utf-8")
    sys.path.insert(0, os.path.dirname(script))
    for module in (_thread, threading):
        for name in ("start_new_thread", "start_joinable_thread", "_start_new_thread", "_start_joinable_thread"):
            if hasattr(module, name):
                setattr(module, name, refuse_thread)
    # A spare process runs none of the bot until it has a dragon.
    if os.name == "posix":
        select.select([0], [], [])

    def report(kind: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
        while frames and frames.tb_frame.f_code.co_filename != script:
            frames = frames.tb_next
        traceback.print_exception(kind, error, frames)

    sys.excepthook = report
    runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    # With -c, the path starts with the working folder.
    sys.path.pop(0)
    main(sys.argv.pop())
