"""Talks to Hedgerow for racer.py. There is no need to change this file."""

import importlib
import sys


def main() -> None:
    # Only answers may go to stdout, so every other print is sent to stderr.
    answers, sys.stdout = sys.stdout, sys.stderr
    racer = importlib.import_module("racer")
    told: dict[str, str] = {}
    for line in sys.stdin:
        word, _, rest = line.strip().partition(" ")
        told[word] = rest
        if word == "hedgerow":
            print("ready Python racer", file=answers, flush=True)
        elif word == "go":
            legal = told["legal"].split("; ")
            turn = racer.choose_turn(told["position"], int(told.pop("roll", 0)), legal)
            print(turn, file=answers, flush=True)
        elif word == "quit":
            return


if __name__ == "__main__":
    main()
