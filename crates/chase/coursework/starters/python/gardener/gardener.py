"""Your gardener. Improve this file; main.py does the rest.

Use print() freely: it goes to stderr.
"""

from __future__ import annotations

from collections import deque

from garden import STEPS, Garden

GOALS = "FH>"
IN_THE_WAY = "TOD<"


def choose_step(garden: Garden) -> str:
    """Return "UP", "DOWN", "LEFT", "RIGHT" or "WAIT". Each takes 125 ms of the game.

    This one heads for the nearest carrots, open door or hedgehog, and looks at nothing
    else. It would win more if it kept away from insects, and rested when it is weak.
    """
    first_step_to = {garden.gardener: "WAIT"}
    queue = deque([garden.gardener])
    while queue:
        here = queue.popleft()
        for step in STEPS:
            there = here.after(step)
            if there in first_step_to or garden.at(there) in IN_THE_WAY:
                continue
            first = step if here == garden.gardener else first_step_to[here]
            if garden.at(there) in GOALS:
                return first
            first_step_to[there] = first
            queue.append(there)
    return "WAIT"
