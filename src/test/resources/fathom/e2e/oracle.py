"""Serves the official engine and reply framer to the tests.

Each request and answer is a list of byte strings: a 32-bit count, then each string after its 32-bit length.
"""

from __future__ import annotations

import struct
import sys
from typing import BinaryIO

from unswbc.engine import EngineModule  # type: ignore[import-untyped, import-not-found, unused-ignore]
from unswbc.turn import Framer  # type: ignore[import-untyped, import-not-found, unused-ignore]


def read_size(source: BinaryIO) -> int:
    head = source.read(4)
    return int.from_bytes(head, "big")


def play(engine: EngineModule, map_text: bytes, seed: bytes, debug: bytes, *replies: bytes) -> list[bytes]:
    """Answers with an error or nothing, the replay, and then each turn's init and round block."""
    inits: dict[int, bytes] = {}
    blocks: list[bytes] = []
    remaining = iter(replies)

    def reply(dragon: int, block: bytes) -> bytes:
        blocks.extend((inits[dragon], block))
        return next(remaining, b"")

    try:
        engine.run(map_text, reply, bot_spawn=inits.__setitem__, debug=int(debug), seed=int(seed))
    except RuntimeError as error:
        return [str(error).encode()]
    return [b"", engine.replay("a", "b"), *blocks]


def frame(*writes: bytes) -> list[bytes]:
    """Answers with the reply that the runner collects from these writes, and how many of them it took."""
    framer = Framer()
    framer.arm()
    taken = next((count for count, write in enumerate(writes, 1) if framer.feed(write)), 0)
    return [framer.take(), b"%d" % taken]


def main() -> None:
    engine = EngineModule()
    source, sink = sys.stdin.buffer, sys.stdout.buffer
    while count := read_size(source):
        verb, *parts = [source.read(read_size(source)) for _ in range(count)]
        answer = play(engine, *parts) if verb == b"play" else frame(*parts)
        sink.write(struct.pack(">I", len(answer)))
        sink.writelines(struct.pack(">I", len(part)) + part for part in answer)
        sink.flush()


if __name__ == "__main__":
    main()
