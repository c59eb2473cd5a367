"""Counts until a deadline, and sends the count and a random number. Dragon 1 runs out of points in round 3."""

import os
import sys
import time

import fathom_trace as trace

dragon, this_round = 0, 0
for line in sys.stdin:
    words = line.split()
    if words[:1] == ["ID"]:
        dragon = int(words[1])
    elif words[:1] == ["ROUND"]:
        this_round = int(words[1])
    elif words[:1] == ["DIR"]:
        facing = words[1]
    elif not words:
        deadline, count = time.monotonic() + 0.004, 0
        while time.monotonic() < deadline:
            count += 1
            if count % 50 == 0:
                trace.value("count", count)
        while dragon == 1 and this_round == 3:
            sum(range(1000))
        trace.choice("step", [trace.candidate(facing, terms={"count": count})], 0)
        print(f"noise {count}", file=sys.stderr)
        print(f"MOVE {facing}\nSONAR {count * 256 + os.urandom(1)[0]}\nLOG counted {count}\nENDTURN", flush=True)
