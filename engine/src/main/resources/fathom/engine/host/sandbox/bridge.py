"""Hosts dragons in the official toolkit's sandbox, for Fathom.

The first line out is the toolkit's version. After that a request is the line [number, verb, fields], and its answer
is [number, fields]. Bytes travel as base64.

Points are the judge's clock, so a bot that traces would decide differently. Each dragon therefore runs exactly as it
would under the judge, and a twin is told the same blocks and the same clock readings with tracing on. Only the twin's
trace is used.
"""

from __future__ import annotations

import base64
import collections
import copy
import json
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

# Building prints to stdout, so answers get a private copy of it.
ANSWERS = os.fdopen(os.dup(1), "w", encoding="utf-8")
os.dup2(2, 1)

import unswbc

print(unswbc.__version__, file=ANSWERS, flush=True)

from unswbc import clangtool, sandbox, turn

Fields = dict[str, Any]

TRACE_VARIABLE = "FATHOM_TRACE"
TRACE_FILE = "fathom.trace"
MOST_TRACE_BYTES = 16 << 20
MOST_STDERR_BYTES = 10_240
TWIN_POINTS = 100 * sandbox.MAX_TURN_POINTS
TWIN_PAGES = 8 * sandbox.MAX_MEMORY_PAGES
DEBUG_LINES = (b"LOG", b"INDICATOR", b"DOT", b"LINE")

booting = threading.local()


class TraceFile:
    """What the twin writes to. It keeps one byte too many, so that an oversized trace can be told."""

    def __init__(self) -> None:
        self.data = bytearray()

    def write(self, data: bytes) -> None:
        self.data += data[: MOST_TRACE_BYTES + 1 - len(self.data)]

    def seek(self, _offset: int, _whence: int = 0) -> int:
        return 0

    def close(self) -> None:
        pass


class Box(sandbox.Sandbox):  # type: ignore[misc]
    """The stock sandbox, which notes its clock readings or, as a twin, is given them."""

    def __init__(self, **options: Any) -> None:
        self.is_twin = getattr(booting, "twin", False)
        self.readings: collections.deque[int] | None = None
        self.lag = 0
        self.trace = TraceFile()
        if self.is_twin:
            environ = options.get("environ") or sandbox.GUEST_ENV
            options.update(environ=[*environ, f"{TRACE_VARIABLE}=/{TRACE_FILE}"], max_pages=TWIN_PAGES)
        super().__init__(**options)

    def now(self) -> int:
        own: int = super().now()
        if self.readings is not None and not self.is_twin:
            self.readings.append(own)
        elif self.readings:
            self.lag = own - self.readings.popleft()
        return own - self.lag

    def refill(self, points: int) -> None:
        super().refill(TWIN_POINTS if self.is_twin else points)

    def charge_write(self, total: int) -> None:
        if not self.is_twin:
            super().charge_write(total)

    def _build_impl(self) -> dict[str, Callable[..., int]]:
        calls: dict[str, Callable[..., int]] = super()._build_impl()
        stock_open = calls["wasix_32v1.path_open2"]

        def open_path(folder: int, flags: int, name: int, length: int, *rest: int) -> int:
            if not self.text(name, length).endswith(TRACE_FILE):
                return stock_open(folder, flags, name, length, *rest)
            node = sandbox.Node(f"/{TRACE_FILE}", Path(__file__), sandbox.REGULAR)
            node.handle = self.trace
            descriptor = self._free_fd()
            self._fds[descriptor] = node
            self.u32(rest[-1], descriptor)
            return 0

        if self.is_twin:
            calls["wasix_32v1.path_open2"] = open_path
        return calls


class Spares:
    """What both kinds of pool gain: twins, and spares that have finished starting."""

    twin = False
    wanted = False

    def warm(self) -> None:
        if self.wanted:
            super().warm()  # type: ignore[misc]

    def copy_for(self, key: str, twin: bool) -> Any:
        """A pool of the same build, whose folder stays with the original."""
        pool: Any = copy.copy(self)
        pool.key, pool.twin, pool.wanted = key, twin, True
        pool._open_queue()
        pool.warm()
        return pool

    def retire(self: Any) -> None:
        with self.gate:
            self.closed = True
        while not self.ready.empty():
            if (spare := self.ready.get()) is not None:
                spare[1].close()

    def _boot(self) -> None:
        booting.twin = self.twin
        super()._boot()  # type: ignore[misc]

    def _offer(self, spare: Any) -> None:
        # A spare that is taken before it waits for input may draw from either of two random streams.
        if spare is not None:
            _box, stdin, stdout, _activate = spare
            with stdin.cv:
                stdin.cv.wait_for(lambda: stdin.parks > 0 or stdout.closed, turn.WALL_LIMIT_S)
        super()._offer(spare)  # type: ignore[misc]


class WasmPool(Spares, sandbox.WasmPool):  # type: ignore[misc]
    pass


class PythonPool(Spares, sandbox.SandboxPool):  # type: ignore[misc]
    pass


class Process(sandbox.SandboxBot):  # type: ignore[misc]
    """One dragon's process, which tells of the retry that the toolkit hides."""

    def __init__(self, pool: Any, init: bytes, name: str, timed: bool) -> None:
        super().__init__(pool, init, name)
        self.readings: collections.deque[int] | None = collections.deque() if timed else None
        self.retried = ""

    def start(self) -> None:
        if self._box is not None:
            self.retried = self._reason()
            if self.readings and not self._box.is_twin:
                self.readings.clear()
        super().start()
        self._box.readings = self.readings

    def play(self, block: bytes) -> bytes:
        self.retried = ""
        reply: bytes = self.ask(block)
        return reply

    def take_trace(self) -> bytes:
        data, self._box.trace.data = self._box.trace.data, bytearray()
        return bytes(data)


class Dragon:
    def __init__(self, bot: Bot, key: str, init: bytes, name: str) -> None:
        self.real = Process(bot.pool(key, twin=False), init, name, bot.traces)
        self.twin = Process(bot.pool(key, twin=True), init, name, True) if bot.traces else None
        self.untraced = ""

    def play(self, block: bytes) -> Fields:
        reply = self.real.play(block)
        answer = {
            "stdout": encode(reply),
            "cut": len(reply) >= turn.BUFFER_LIMIT and not reply.endswith(b"\n"),
            "stderr": encode(self.real.take_stderr()[-MOST_STDERR_BYTES:]),
            "points": self.real.live[0],
            "failure": self.real.error or "",
            "retried": self.real.retried,
        }
        return answer if self.real.error else answer | self.trace(block, reply)

    def trace(self, block: bytes, reply: bytes) -> Fields:
        twin = self.twin
        if twin is None or twin.readings is None or self.real.readings is None:
            return {"untraced": self.untraced}
        if self.real.retried:
            twin.stop()
        twin.readings.clear()
        twin.readings.extend(self.real.readings)
        self.real.readings.clear()
        echo = twin.play(block)
        twin.take_stderr()
        problem = twin.error or twin.retried
        if problem:
            twin.stop()
            self.twin, self.real.readings = None, None
            self.untraced = f"with tracing on, it {problem} in round {block.split()[1].decode()}"
            return {"untraced": self.untraced}
        trace = twin.take_trace()
        if decision(echo) != decision(reply):
            return {
                "untraced": "with tracing on it decides differently, so tracing changes its state or reads the clock"
            }
        return {"trace": encode(trace)}

    def stop(self) -> None:
        self.real.stop()
        if self.twin is not None:
            self.twin.stop()


class Bot:
    """A build, with a pool of spares for each seed and team that has dragons."""

    def __init__(self, path: Path, kind: str, tracing: bool) -> None:
        if kind == "wasm":
            with BUILDING:
                module = clangtool.build(path) if path.is_dir() else path
                self.loaded: Any = WasmPool([str(module)])
                sandbox.compile_once(self.loaded.wasm)
            code = [module]
        else:
            self.loaded = PythonPool([], cwd=str(path))
            code = list((self.loaded.root / "bot").rglob("*.pyc"))
        self.traces = tracing and any(TRACE_VARIABLE.encode() in file.read_bytes() for file in code)
        self.pools: dict[tuple[str, bool], Any] = {}
        self.dragons: dict[int, Dragon] = {}
        self.lock = threading.Lock()

    def dragon(self, number: int, key: str, init: bytes, name: str) -> Dragon:
        with self.lock:
            if number not in self.dragons:
                self.dragons[number] = Dragon(self, key, init, name)
            return self.dragons[number]

    def pool(self, key: str, twin: bool) -> Any:
        if (key, twin) not in self.pools:
            playing = {key, *(dragon.real._pool.key for dragon in self.dragons.values())}
            for idle in [each for each in self.pools if each[0] not in playing]:
                self.pools.pop(idle).retire()
            self.pools[key, twin] = self.loaded.copy_for(key, twin)
        return self.pools[key, twin]

    def stop(self, number: int) -> None:
        with self.lock:
            dragon = self.dragons.pop(number, None)
        if dragon is not None:
            dragon.stop()

    def close(self) -> None:
        for number in list(self.dragons):
            self.stop(number)
        for pool in self.pools.values():
            pool.retire()
        self.loaded.close()


BOTS: dict[int, Bot] = {}
BUILDING = threading.Lock()
WRITING = threading.Lock()


def encode(data: bytes) -> str:
    return base64.b64encode(data).decode()


def decision(reply: bytes) -> list[bytes]:
    return [line for line in reply.splitlines() if not line.startswith(DEBUG_LINES)]


def serve(verb: str, fields: Fields) -> Fields:
    if verb == "load":
        try:
            BOTS[fields["bot"]] = Bot(Path(fields["path"]), fields["kind"], fields["tracing"])
        except (clangtool.BuildError, sandbox.SandboxError) as error:
            return {"output": str(error)}
    elif verb == "ask":
        init, block = (base64.b64decode(fields[name]) for name in ("init", "block"))
        dragon = BOTS[fields["bot"]].dragon(fields["dragon"], fields["key"], init, fields["name"])
        return dragon.play(block)
    elif verb == "stop":
        BOTS[fields["bot"]].stop(fields["dragon"])
    else:
        BOTS.pop(fields["bot"]).close()
    return {}


def answer(number: int, verb: str, fields: Fields) -> None:
    try:
        result = serve(verb, fields)
    except Exception as error:  # noqa: BLE001
        result = {"error": (str(error).strip() or type(error).__name__).splitlines()[0]}
    with WRITING:
        print(json.dumps([number, result]), file=ANSWERS, flush=True)


def main() -> None:
    sandbox.Sandbox = Box
    workers = ThreadPoolExecutor(256)
    with open(0, encoding="utf-8") as requests:
        for line in requests:
            workers.submit(answer, *json.loads(line))
    # A dragon is a thread that cannot be interrupted.
    os._exit(0)


if __name__ == "__main__":
    main()
