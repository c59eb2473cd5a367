"""One dragon. It remembers pearls, tells its team of them, and scores its four steps. Fathom shows all three."""

import sys
from dataclasses import dataclass, field

import fathom_trace as trace

Tile = tuple[int, int]

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
SIDE = 7
HEAD_CELL = SIDE * SIDE // 2
ENOUGH_ROOM = 12
FORGET_AFTER = 30
TIERS = [("clear", "no enemy head within two steps", True), ("exposed", "an enemy head is near", False)]


@dataclass
class View:
    """One round block."""

    round: int
    facing: str = "N"
    messages: list[int] = field(default_factory=list)
    tiles: list[Tile] = field(default_factory=list)
    pearls: set[Tile] = field(default_factory=set)
    bodies: set[Tile] = field(default_factory=set)
    enemy_heads: list[Tile] = field(default_factory=list)
    exits: dict[Tile, list[str]] = field(default_factory=dict)


def read() -> list[str]:
    for line in sys.stdin:
        if line.strip():
            return line.split()
    sys.exit()


def read_view(team: str) -> View:
    view = View(int(read()[1]), read()[1])
    read()  # LENGTH
    read()  # UNIT_COUNT
    view.messages = [int(read()[0]) for _ in range(int(read()[1]))]
    while len(view.tiles) < SIDE * SIDE:
        words = read()
        if words[0] != "ECHOES":
            view.tiles.append((int(words[0]), int(words[1])))
            if words[2] == "1":
                view.pearls.add(view.tiles[-1])
    for _ in range(int(read()[1])):
        owner, _dragon, x, y, _facing, is_head = read()
        view.bodies.add((int(x), int(y)))
        if owner != team and is_head == "1":
            view.enemy_heads.append((int(x), int(y)))
    above = [read() for _ in range(SIDE + 1)]
    left = [read() for _ in range(SIDE)]
    for cell, tile in enumerate(view.tiles):
        row, column = divmod(cell, SIDE)
        edges = above[row][column], left[row][column + 1], above[row + 1][column], left[row][column]
        view.exits[tile] = [step for step, edge in zip(STEPS, edges, strict=True) if edge == "."]
    return view


class Dragon:
    def __init__(self) -> None:
        read()  # ID
        self.team = read()[1]
        self.width, self.height = map(int, read()[1:])
        read()  # UNIT_LIMIT
        # For each pearl, the round in which it was seen and the message that told of it, or 0.
        self.pearls: dict[Tile, tuple[int, int]] = {}

    def beside(self, tile: Tile, step: str) -> Tile:
        return (tile[0] + STEPS[step][0]) % self.width, (tile[1] + STEPS[step][1]) % self.height

    def distance(self, a: Tile, b: Tile) -> int:
        across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
        return min(across, self.width - across) + min(down, self.height - down)

    def room(self, view: View, start: Tile) -> int:
        reached = [start]
        for tile in reached:
            for step in view.exits.get(tile, []):
                near = self.beside(tile, step)
                if len(reached) < ENOUGH_ROOM and near not in reached and near not in view.bodies:
                    reached.append(near)
        return len(reached)

    def remember(self, view: View) -> None:
        trace.stage("remember")
        for message in view.messages:
            x, y, seen = message >> 16 & 127, message >> 9 & 127, message & 511
            if message >> 23 == ord(self.team) and x < self.width and y < self.height:
                self.pearls[x, y] = seen, message
                trace.accepted(message, f"a pearl at ({x}, {y})")
            else:
                trace.rejected(message, "not ours")
        self.pearls = {
            tile: news
            for tile, news in self.pearls.items()
            if tile not in view.exits and view.round - news[0] < FORGET_AFTER
        }
        self.pearls.update((tile, (view.round, 0)) for tile in view.pearls)
        if trace.on:
            for tile, (seen, message) in self.pearls.items():
                trace.pearl(tile, 1, trace.heard(seen, message) if message else trace.seen(seen))

    def steer(self, view: View) -> str:
        head = view.tiles[HEAD_CELL]
        landings = {step: self.beside(head, step) for step in STEPS}
        terms = {}
        for step in view.exits[head]:
            tile = landings[step]
            if tile not in view.bodies:
                terms[step] = {
                    "food": max((2 / (1 + self.distance(tile, pearl)) for pearl in self.pearls), default=0),
                    "room": 4 * self.room(view, tile) / ENOUGH_ROOM,
                    "danger": -3 * sum(self.distance(tile, enemy) <= 2 for enemy in view.enemy_heads),
                    "momentum": 0.1 * (step == view.facing),
                }
        best = max(terms, key=lambda step: sum(terms[step].values()), default=view.facing)
        if trace.on:
            trace.stage("steer")
            moves = [
                trace.candidate(step, tile, terms[step], grade=2 if terms[step]["danger"] else 1)
                if step in terms
                else trace.candidate(step, tile, veto="kelp, a portal or a dragon")
                for step, tile in landings.items()
            ]
            trace.choice("step", moves, list(STEPS).index(best), "highest total", TIERS)
            trace.action(best)
        return best

    def play(self) -> None:
        view = read_view(self.team)
        self.remember(view)
        step = self.steer(view)
        reply = [f"MOVE {step}", f"INDICATOR pearls known: {len(self.pearls)}"]
        if view.pearls:
            x, y = min(view.pearls)
            message = ord(self.team) << 23 | x << 16 | y << 9 | view.round
            reply.append(f"SONAR {step} {message}")
            trace.sent(step, message, f"a pearl at ({x}, {y})")
        # The judge charges for each write, so a turn makes one.
        print("\n".join([*reply, "PROTOCOL 3", "ENDTURN"]), flush=True)


if __name__ == "__main__":
    dragon = Dragon()
    while True:
        dragon.play()
