"""Rewrites the second half of script.md from the source: `.venv/bin/python docs/script_reference.py`.

It reads the source as text, because compiled functions have no docstrings.
"""

import ast
from pathlib import Path

from gta.formats.keywords import COMMANDS, OBJECT_TYPES

PAGE = Path(__file__).with_name("script.md")
SOURCE = Path(__file__).parents[1] / "gta/sim/script"
FIRST_HEADING = "## Types of object"
PARTS = [(FIRST_HEADING, ("declaration", "trigger"), OBJECT_TYPES), ("## Commands", ("command",), COMMANDS)]


def _rows(module: ast.Module, decorators: tuple[str, ...], meanings: dict[str, list[str]]) -> list[str]:
    rows = []
    for function in module.body:
        if isinstance(function, ast.FunctionDef):
            for call in function.decorator_list:
                if isinstance(call, ast.Call) and ast.unparse(call.func) in decorators:
                    words = [ast.literal_eval(word) for word in call.args]
                    forms = [" ".join([word, *[each.lstrip("@?>") for each in meanings[word]]]) for word in words]
                    usage = "<br>".join(f"`{form}`" for form in forms)
                    rows.append(f"| {usage} | {' '.join((ast.get_docstring(function) or '').split())} |")
    return rows


def page() -> str:
    lines = [PAGE.read_text().partition(FIRST_HEADING)[0].rstrip()]
    modules = [ast.parse(path.read_text()) for path in sorted(SOURCE.glob("*/*.py"))]
    for heading, decorators, meanings in PARTS:
        lines += ["", heading]
        for module in modules:
            if rows := _rows(module, decorators, meanings):
                subject = (ast.get_docstring(module) or "").rstrip(".")
                lines += ["", f"### {subject}", "", "| Form | Meaning |", "|---|---|", *rows]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
