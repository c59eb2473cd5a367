"""Replays a dragon's input to a Python bot, and stops in pdb as the bot reads its last turn.

Usage: python fathom_pdb.py INPUT main.py

Plain `python -m pdb` will not do, since pdb would read the input as its own commands.
"""

import bdb
import io
import os
import pdb  # noqa: T100
import runpy
import sys
import traceback
from pathlib import Path


class Blocks(io.RawIOBase):
    """Standard input, which gives no more than one turn at a time."""

    def __init__(self, text: bytes, debugger: pdb.Pdb) -> None:
        self.turns = [turn + b"\n\n" for turn in text.split(b"\n\n") if turn]
        self.unread = b""
        self.debugger = debugger

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview, /) -> int:  # type: ignore[override]
        if not self.unread and not self.turns:
            sys.exit()
        last = not self.unread and len(self.turns) == 1
        self.unread = self.unread or self.turns.pop(0)
        count = min(len(buffer), len(self.unread))
        buffer[:count], self.unread = self.unread[:count], self.unread[count:]
        if last:
            print("The bot is reading its last turn. Set a breakpoint and continue, or step.")
            self.debugger.set_trace(sys._getframe(1))
        return count


def main(text: bytes, script: Path) -> None:
    debugger = pdb.Pdb(stdin=sys.stdin, stdout=sys.stdout, skip=["codecs", "encodings.*"])
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Blocks(text, debugger)), encoding="utf-8")
    sys.argv, sys.path[0], sys.dont_write_bytecode = [str(script)], str(script.parent), True
    os.chdir(script.parent)
    try:
        runpy.run_path(str(script), run_name="__main__")
    except bdb.BdbQuit:
        pass
    except Exception as error:  # noqa: BLE001
        sys.settrace(None)
        traceback.print_exc()
        debugger.reset()
        debugger.interaction(None, error.__traceback__)


if __name__ == "__main__":
    main(Path(sys.argv[1]).read_bytes(), Path(sys.argv[2]).resolve())
