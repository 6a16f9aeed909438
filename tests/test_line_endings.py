"""Windows would end each line of a text file differently, and so change its hash."""

import ast
from pathlib import Path

ENGINE = Path(__file__).parents[1] / "engine"


def test_the_engine_names_the_line_ending_of_all_that_it_writes():
    unnamed = [
        f"{path.relative_to(ENGINE)}:{call.lineno}"
        for path in ENGINE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call)
        and getattr(call.func, "attr", "") == "write_text"
        and "newline" not in [keyword.arg for keyword in call.keywords]
    ]
    assert unnamed == []
