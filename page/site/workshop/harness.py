"""Puts the workshop's questions to squirrel.py, through the starter's own main.py.

crates/chase/workshop/src/python.rs has the shape of a question and of its outcome.
"""

from __future__ import annotations

import ast
import gc
import importlib
import io
import json
import linecache
import reprlib
import signal
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

import main

SOURCE = Path("squirrel.py").resolve()
MOST_PRINTED_BYTES = 8000
MOST_PRINTED_LINES = 200


class TooLate(BaseException):
    """Not an Exception, so that few handlers catch it."""


class Prints(io.RawIOBase):
    """Keeps the start of what is printed, and counts the lines after that."""

    def __init__(self) -> None:
        self.kept = b""
        self.line_ends = 0
        self.is_cut = False

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        room = MOST_PRINTED_BYTES - len(self.kept)
        self.kept += bytes(data[:room])
        self.line_ends += bytes(data).count(b"\n")
        self.is_cut |= len(data) > room
        return len(data)

    def take(self) -> dict[str, object]:
        lines = self.kept.decode(errors="replace").splitlines()[:MOST_PRINTED_LINES]
        left_out = max(self.line_ends - len(lines), int(self.is_cut))
        self.kept, self.line_ends, self.is_cut = b"", 0, False
        return {"printed": "".join(f"{line}\n" for line in lines), "linesLeftOut": left_out}


class Watched(ModuleType):
    """Stands in for the squirrel's module, and notes what its functions return."""

    def __init__(self, squirrel: ModuleType, calls: list[dict[str, object]]) -> None:
        super().__init__("squirrel")
        self._squirrel, self._calls = squirrel, calls

    def __getattr__(self, name: str) -> Callable[..., object]:
        line = getattr(
            getattr(getattr(self._squirrel, name, None), "__code__", None), "co_firstlineno", None
        )
        call: dict[str, object] = {"function": name, "line": line, "returned": None}

        def watched(*arguments: object) -> object:
            self._calls.append(call)
            result = getattr(self._squirrel, name)(*arguments)
            call["returned"] = reprlib.repr(result)
            return result

        return watched


class Harness:
    def __init__(self) -> None:
        sys.dont_write_bytecode = True
        time.sleep = sleep  # type: ignore[assignment]
        self.modules = dict(sys.modules)
        namespaces = [vars(one) for one in self.modules.values() if type(one) is ModuleType]
        self.namespaces = [(names, names.copy()) for names in namespaces]
        self.recursion_limit = sys.getrecursionlimit()
        self.prints = Prints()
        self.squirrel = ModuleType("squirrel")
        self.late_lines: list[int] = []

    def begin(self, code: str) -> None:
        """Undo what the last job did to Python, so that mended code finds no trace of it."""
        for names, as_they_were in self.namespaces:
            names.update(as_they_were)
        for name in sys.modules.keys() - self.modules.keys():
            del sys.modules[name]
        sys.setrecursionlimit(self.recursion_limit)
        signal.signal(signal.SIGINT, self.interrupt)
        SOURCE.write_text(code, encoding="utf-8", errors="replace")
        importlib.invalidate_caches()
        linecache.clearcache()

    def ask(self, question: str, most_ms: int) -> str:
        calls: list[dict[str, object]] = []
        self.late_lines, line, began = [], None, time.monotonic()
        try:
            ending = {"type": "answered", "answer": self.answer(json.loads(question), calls)}
        except MemoryError as error:
            traceback.clear_frames(error.__traceback__)
            vars(self.squirrel).clear()
            ending, line = {"type": "outOfMemory"}, line_of(error)
        except BaseException as error:  # noqa: BLE001
            ending, line = {"type": "raised", "error": describe(error)}, line_of(error)
        if ending["type"] == "outOfMemory":
            gc.collect()
        elif self.late_lines or (
            ending["type"] == "answered" and time.monotonic() - began > most_ms / 1000
        ):
            ending, line = {"type": "late"}, line_of_loop(self.late_lines)
        outcome = {"ending": ending, "line": line, "calls": calls, **self.prints.take()}
        # A lone surrogate is no text to Rust.
        return json.dumps(outcome, ensure_ascii=False).encode(errors="replace").decode()

    def answer(self, question: dict[str, Any], calls: list[dict[str, object]]) -> str:
        if question["type"] == "move":
            skipped = {word: values for word, *values in map(str.split, question["skips"])}
            field, row, column = question["field"], question["row"], question["column"]
            return main.answer(Watched(self.squirrel, calls), field, row, column, skipped)
        self.prints = Prints()
        sys.stdout = sys.stderr = io.TextIOWrapper(
            self.prints,
            encoding="utf-8",
            errors="backslashreplace",
            write_through=True,
        )
        sys.stdin = io.TextIOWrapper(io.BufferedReader(main.NoKeyboard()))
        sys.modules.pop("squirrel", None)
        self.squirrel = importlib.import_module("squirrel")
        return "ready"

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        """It comes again and again once the time is up, and spares the harness itself."""
        if frame and (lines := own_lines(list(traceback.walk_stack(frame)))):
            self.late_lines = lines
            raise TooLate


def sleep(seconds: float) -> None:
    """Pyodide's own cannot be interrupted."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def own_lines(frames: list[tuple[FrameType, int]]) -> list[int]:
    return [line for frame, line in frames if frame.f_code.co_filename == str(SOURCE)]


def line_of(error: BaseException) -> int | None:
    if isinstance(error, SyntaxError) and error.filename == str(SOURCE):
        return error.lineno or None
    return next(reversed(own_lines(list(traceback.walk_tb(error.__traceback__)))), None)


def line_of_loop(lines: list[int]) -> int | None:
    """Give the innermost while loop round any of the lines, or else the first line."""
    loops = [
        node for node in ast.walk(ast.parse(SOURCE.read_bytes())) if isinstance(node, ast.While)
    ]
    for line in lines:
        if starts := [
            loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)
        ]:
            return max(starts)
    return next(iter(lines), None)


def describe(error: BaseException) -> str:
    """Give its name and message, with Python's own "Did you mean"."""
    parts = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
    return next(part for part in parts if not part.startswith(" ")).strip()[:1000]
