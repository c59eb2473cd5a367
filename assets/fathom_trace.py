"""Shows Fathom what your bot believed and weighed. Copy this file beside main.py.

    import fathom_trace as trace

    if trace.on:
        moves = [trace.candidate(step, landing[step], {"food": food[step], "room": room[step]}) for step in steps]
        trace.choice("step", moves, picked=steps.index(best))

Under the judge `on` is False and every function returns at once, so `if trace.on` only saves building the arguments.
Trace before the turn ends, and do not change the bot's state, read the clock or draw random numbers to do it.

A tile is (x, y), or anything with x and y. An action is "MOVE NE", "SPLIT 2" or a direction. A direction is its letter,
or anything whose value is that letter.
"""

from __future__ import annotations

import os

# Importing typing would cost the bot points.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from typing import Any

    Fields = dict[str, Any]

_path = os.environ.get("FATHOM_TRACE", "")
on = bool(_path)
if on:
    import json

    _file = open(_path, "ab", buffering=0)  # noqa: SIM115


def stage(name: str) -> None:
    """Begins a stage, which holds all that follows until the next one."""
    _write("stage", lambda: {"name": name})


def action(chosen: Any) -> None:
    """Says that this stage set the action."""
    _write("action", lambda: {"action": _action(chosen)})


def value(name: str, number_or_word: Any) -> None:
    """A named value, which conditions know as trace.NAME."""
    _write("value", lambda: {"name": name, "value": _value(number_or_word)})


def candidate(
    move: Any,
    landing: Any = None,
    terms: Mapping[str, float] | None = None,
    *,
    total: float | None = None,
    values: Mapping[str, Any] | None = None,
    line: Iterable[Any] = (),
    veto: str | None = None,
    grade: int | None = None,
) -> Callable[[], Fields]:
    """One option of a choice. Its total is the sum of its terms unless given, and grades count from 1."""
    return lambda: {
        "action": _action(move),
        "landing": None if landing is None else _tile(landing),
        "terms": _pairs(terms),
        "total": _number(total) if total is not None else _number(sum(terms.values())) if terms else None,
        "values": _pairs(values),
        "line": [_tile(tile) for tile in line],
        "veto": veto,
        "grade": grade,
    }


def choice(
    name: str,
    candidates: Iterable[Callable[[], Fields]],
    picked: int | None = None,
    reason: str = "",
    tiers: Iterable[tuple[str, str, bool]] = (),
) -> None:
    """The options weighed, and the winner's index. Tiers are (name, meaning, safe), best first, and grade a queen."""

    def fields() -> Fields:
        grades = [{"name": tier, "meaning": meaning, "safe": safe} for tier, meaning, safe in tiers]
        scale = {"name": "tier", "grades": grades} if grades else None
        options = [option() for option in candidates]
        return {"name": name, "candidates": options, "picked": picked, "reason": reason, "scale": scale}

    _write("choice", fields)


def mark(name: str, tiles: Iterable[Any], label: str = "", shape: str = "tiles", **values: Any) -> None:
    """Tiles, a "path" or an "arrow" on the board. The name "target" shows in the team's plans."""
    _write(
        "mark",
        lambda: {"name": name, "label": label, "shape": shape, "tiles": [*map(_tile, tiles)], "values": _pairs(values)},
    )


def layer(name: str, rows: Iterable[Iterable[float | None]], legend: str = "") -> None:
    """A heat map of the whole board, as rows[y][x]. None leaves a tile blank."""
    _write(
        "layer",
        lambda: {"name": name, "legend": legend, "values": [n if n is None else _number(n) for r in rows for n in r]},
    )


def sent(slot: Any, sonar: int, meaning: str) -> None:
    _write("sent", lambda: {"slot": _letter(slot), "value": str(sonar), "meaning": meaning})


def accepted(sonar: int, meaning: str) -> None:
    _write("accepted", lambda: {"value": str(sonar), "meaning": meaning})


def rejected(sonar: int, reason: str) -> None:
    _write("rejected", lambda: {"value": str(sonar), "reason": reason})


def seen(round_observed: int) -> Fields:
    """The source of a belief, like mirrored and heard."""
    return {"source": "seen", "round": round_observed}


def mirrored(round_observed: int) -> Fields:
    return {"source": "mirrored", "round": round_observed}


def heard(round_observed: int, sonar: int) -> Fields:
    return {"source": "heard", "round": round_observed, "sonar": str(sonar)}


def pearl(tile: Any, probability: float, source: Fields) -> None:
    _write("pearl", lambda: {"tile": _tile(tile), "probability": _number(probability), **source})


def bed(tile: Any, is_bed: bool, source: Fields) -> None:
    _write("bed", lambda: {"tile": _tile(tile), "isBed": bool(is_bed), **source})


def countdown(tile: Any, rounds: int, source: Fields) -> None:
    _write("countdown", lambda: {"tile": _tile(tile), "rounds": rounds, **source})


def edge(tile: Any, side: Any, kind: str | int, source: Fields) -> None:
    """The kind is "open", "kelp" or a portal's id."""
    _write("edge", lambda: {"tile": _tile(tile), "side": _letter(side), "edge": kind, **source})


def portal(tile: Any, side: Any, landing: Any, source: Fields) -> None:
    _write("portal", lambda: {"tile": _tile(tile), "side": _letter(side), "landing": _tile(landing), **source})


def head(dragon: int, team: Any, tile: Any, source: Fields) -> None:
    _write("head", lambda: {"dragon": dragon, "team": _letter(team), "tile": _tile(tile), **source})


def length(dragon: int, segments: int, source: Fields, at_least: bool = False) -> None:
    _write("length", lambda: {"dragon": dragon, "length": segments, "atLeast": at_least, **source})


def dead(dragon: int, source: Fields) -> None:
    _write("dead", lambda: {"dragon": dragon, **source})


def _write(kind: str, fields: Callable[[], Fields]) -> None:
    if not on:
        return
    # A mistake in a trace is for Fathom to report, and must not cost the dragon its life.
    try:
        line = json.dumps({"type": kind, **fields()}, default=int)
    except Exception as error:  # noqa: BLE001
        line = json.dumps({"type": "error", "text": f"{kind}: {error!r}"})
    _file.write(b'{"trace":1}\n' + line.encode() + b"\n")


def _letter(thing: Any) -> str:
    return str(getattr(thing, "value", thing))


def _action(move: Any) -> str:
    text = _letter(move)
    return text if text.strip("NESW") else f"MOVE {text}"


def _tile(tile: Any) -> list[int]:
    x, y = (tile.x, tile.y) if hasattr(tile, "x") else tile
    return [int(x), int(y)]


def _number(number: Any) -> float | dict[str, str]:
    real = float(number)
    return real if real - real == 0 else {"number": json.dumps(real)}


def _value(thing: Any) -> Any:
    return _number(thing) if hasattr(thing, "__float__") else str(thing)


def _pairs(named: Mapping[str, Any] | None) -> list[list[Any]]:
    return [[str(name), _value(thing)] for name, thing in (named or {}).items()]
