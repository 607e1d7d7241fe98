"""Checks of the arguments that all environments take."""

import operator
from collections.abc import Iterable
from typing import Any, TypeAlias

Names: TypeAlias = str | Iterable[str]

RENDER_MODES = ["ansi"]


class RenderModeError(TypeError, ValueError):
    """Stable-Baselines3 asks for pictures first, and tries again only after a TypeError."""


def checked_render_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise RenderModeError(f"render_mode is 'ansi' or None, not {render_mode!r}")
    return render_mode


def checked_seed(seed: Any) -> int | None:
    """Gymnasium's seeds have no upper limit, and the games' have 64 bits."""
    if seed is None:
        return None
    if not hasattr(seed, "__index__"):
        raise TypeError(f"a seed is a whole number, not {seed!r}")
    if seed < 0:
        raise ValueError(f"a seed is at least 0, not {seed!r}")
    return operator.index(seed) % 2**64


def refuse_options(options: Iterable[str] | None) -> None:
    for name in options or ():
        raise ValueError(f"reset() has no option {name!r}")
