"""Compare random play in Hedgerow's race with OpenSpiel's C++ dice race `maedn`, on one thread.

Needs `pip install open_spiel`. The argument is a release build of `hedgerow`.
"""

import argparse
import json
import random
import statistics
import subprocess
import time
from pathlib import Path

import pyspiel  # type: ignore[import-not-found]

ROUNDS = 5
HEDGEROW_GAMES = 200_000
MAEDN_GAMES = 10_000
MAEDN_SAMPLE = 2_000


def hedgerow_turns_a_second(binary: Path, seed: int) -> float:
    """Time the whole command, its start included."""
    command = [str(binary.resolve()), "hedgehogs", "match", "random", "random"]
    options = [f"--games={HEDGEROW_GAMES}", f"--seed={seed}", "--threads=1", "--json"]
    start = time.perf_counter()
    printed = subprocess.check_output(command + options)
    return int(json.loads(printed)["turns"]) / (time.perf_counter() - start)


def maedn_turns_a_game() -> float:
    """The timed rollouts do not report their length, so count it in other games.

    A turn is a roll and the move or pass that follows it, as in Hedgerow.
    """
    game, choices, turns = pyspiel.load_game("maedn"), random.Random(1), 0
    for _ in range(MAEDN_SAMPLE):
        state = game.new_initial_state()
        while not state.is_terminal():
            turns += not state.is_chance_node()
            state.apply_action(choices.choice(state.legal_actions()))
    return turns / MAEDN_SAMPLE


def maedn_games_a_second(seed: int) -> float:
    """Time random games that run wholly in C++, with no Python between the moves."""
    state = pyspiel.load_game("maedn").new_initial_state()
    rollouts = pyspiel.RandomRolloutEvaluator(MAEDN_GAMES, seed)
    start = time.perf_counter()
    rollouts.evaluate(state)
    return MAEDN_GAMES / (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    binary: Path = parser.parse_args().binary
    if not binary.is_file():
        parser.error(f"{binary} is not a file: run `cargo build --release` first")

    turns_a_game = maedn_turns_a_game()
    ratios = []
    print("Million turns a second:\nhedgerow  maedn  ratio")
    for seed in range(ROUNDS):
        ours = hedgerow_turns_a_second(binary, seed)
        theirs = maedn_games_a_second(seed) * turns_a_game
        ratios.append(ours / theirs)
        print(f"{ours / 1e6:8.1f} {theirs / 1e6:6.2f} {ours / theirs:6.1f}")
    print(f"Median ratio: {statistics.median(ratios):.1f}")


if __name__ == "__main__":
    main()
