"""Swims in circles, counting its turns, with every kind of output. Tests edit the lines that end in a comment."""

import sys

import fathom_trace as trace

turns, facing = 0, "E"
with open("starts", "a") as starts:
    starts.write("x")
for line in sys.stdin:
    if line.startswith("DIR "):
        facing = line[4]
    elif not line.strip():
        step = "NESWN"["NESW".index(facing) + 1]  # steer
        trace.value("turns", turns)  # explain
        trace.choice("step", [trace.candidate(step, terms={"habit": 1})], 0)
        print(f"thinking {turns}", file=sys.stderr)
        print(f"MOVE {step}\nLOG turn {turns}\nINDICATOR circling\nDOT 1 2 3 4 5\nLINE 0 0 1 1 9 9 9\nENDTURN")
        turns += 1
