"""Finds messages in the source by its syntax tree, which misses none that Babel's tokens do."""

import ast
from functools import cache

from tests.catalogues import KEYWORDS, PACKAGES, ROOT


@cache
def modules():
    files = sorted(file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    return {file.relative_to(ROOT).as_posix(): ast.parse(file.read_bytes()) for file in files}


def callee(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def message_calls(node):
    return [c for c in ast.walk(node) if isinstance(c, ast.Call) and callee(c) in KEYWORDS]


def functions_with_messages(*folders):
    """As (file, first line, name). A code object counts its first line from the decorators."""
    return {
        (file, min(n.lineno for n in (node, *node.decorator_list)), node.name)
        for file, module in modules().items()
        if file.startswith(folders)
        for node in ast.walk(module)
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        and any(map(message_calls, node.body))
    }
