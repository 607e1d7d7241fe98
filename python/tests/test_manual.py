import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def test_it_has_examples():
    assert len(EXAMPLES) == MANUAL.count("```") // 2 > 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("nth", range(len(EXAMPLES)))
def test_each_example_runs(nth):
    exec(EXAMPLES[nth], {})  # noqa: S102
