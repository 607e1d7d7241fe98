"""Talks to Hedgerow for gardener.py. There is no need to change this file."""

from __future__ import annotations

import importlib
import sys

from garden import STEPS, Garden, Place


def garden_of(told: dict[str, list[str]], rows: list[str]) -> Garden:
    def places(word: str) -> list[Place]:
        return [Place(*map(int, place.split(","))) for place in told[word]]

    settings = (setting.split("=") for setting in told["settings"])
    return Garden(
        rows=rows,
        gardener=places("gardener")[0],
        wasps=places("wasps"),
        hornets=places("hornets"),
        energy=int(told["energy"][0]),
        fatigue=int(told["fatigue"][0]),
        bombs=int(told["bombs"][0]),
        carrots=int(told["carrots"][0]),
        level=int(told["level"][0]),
        levels=int(told["level"][1]),
        time=int(told["time"][0]),
        time_limit=int(told["time"][1]),
        settings={key: int(value) for key, value in settings},
    )


def main() -> None:
    # Only answers may go to stdout, so every other print is sent to stderr.
    answers, sys.stdout = sys.stdout, sys.stderr
    gardener = importlib.import_module("gardener")
    told: dict[str, list[str]] = {}
    rows: list[str] = []
    for line in sys.stdin:
        word, _, rest = line.strip().partition(" ")
        told[word] = rest.split()
        if word == "hedgerow":
            print("ready Python gardener", file=answers, flush=True)
        elif word == "map":
            rows = [next(sys.stdin).strip() for _ in range(int(told["map"][1]))]
        elif word == "go":
            step = gardener.choose_step(garden_of(told, rows))
            if str(step).upper() not in [*STEPS, "WAIT"]:
                step = repr(step)  # On one line, and never a blank one.
                print(f"choose_step returned {step}, which is no step")
            print(step, file=answers, flush=True)
        elif word == "quit":
            return


if __name__ == "__main__":
    main()
