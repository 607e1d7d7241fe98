"""Your racer. Fill in the function; main.py does the rest.

Use print() freely: it goes to stderr.
"""

from __future__ import annotations


def choose_turn(position: str, roll: int, legal: list[str]) -> str:
    """Return one of the legal turns, such as "a3-a4 a4-b4" or "pass".

    A position reads "players=2 turn=1 a1=12 a2=21 ...": you are the player whose turn
    it is, and each square lists its hedgehogs' owners from the bottom up. The roll is 0
    when a variant has you place a hedgehog without one.
    """
    return legal[0]
