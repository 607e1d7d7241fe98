"""`hedgerow/Race-v0`"""

from typing import Literal

from _hedgerow import native
from hedgerow._arguments import Names
from hedgerow._single import Flags, Planes, SingleEnv, copied_masks
from hedgerow._vector import NativeVectorEnv

RACE_ACTIONS: tuple[str, ...] = tuple(native.race_actions())
"""Each action of the race by its number: `pass`, a step such as `a3-a4`, or a placement."""


class RaceEnv(SingleEnv[Planes]):
    """One seat of Hedgehogs in a Hurry. An action answers one decision, so a turn takes two.

    Args:
        opponents: One to five of random, greedy, easy, medium, hard and expert, in playing order.
        seat: The agent's place in the playing order, from 1. By default each episode draws it.
        variants: Names from `hedgerow hedgehogs variants`.
        black: The squares that are black fields, in place of the usual ones.
        on_illegal: Whether an action outside the mask loses the race or raises a ValueError.
    """

    def __init__(
        self,
        *,
        opponents: Names = "greedy",
        seat: int | None = None,
        variants: Names | None = None,
        black: Names | None = None,
        on_illegal: Literal["forfeit", "raise"] = "forfeit",
        render_mode: str | None = None,
    ) -> None:
        if on_illegal not in ("forfeit", "raise"):
            raise ValueError(f"on_illegal is 'forfeit' or 'raise', not {on_illegal!r}")
        batch = native.race_against(opponents, seat, variants, black, on_illegal == "raise")
        super().__init__(batch, render_mode)

    def action_masks(self) -> Flags:
        """Whether each action is legal now."""
        return copied_masks(self._masks)


class RaceVectorEnv(NativeVectorEnv[Planes]):
    """A native batch of `RaceEnv`."""

    _single_class = RaceEnv

    def action_masks(self) -> Flags:
        """Whether each action is legal now, with a row for each environment."""
        return copied_masks(self._masks)
