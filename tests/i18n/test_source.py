"""Every message in the source can be extracted, and is given the values that it names."""

import ast
from string import Formatter

import pytest

from tests.catalogues import template
from tests.i18n.source import callee, message_calls, modules


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def hides_text(node):
    """Whether it makes a string that Babel cannot read. A ready Message is fine."""
    match node:
        case ast.IfExp(body=one, orelse=other):
            return hides_text(one) or hides_text(other)
        case ast.BoolOp(values=values):
            return any(map(hides_text, values))
        case ast.Call(func=ast.Attribute(attr="format" | "join")):
            return True
    return is_literal(node) or isinstance(node, ast.JoinedStr | ast.BinOp)


def faults(call):
    kind = callee(call)
    arguments = call.args[: 2 if kind in ("Plural", "Term") else 1]
    if not arguments or not all(map(is_literal, arguments)):
        if kind not in ("t", "plain", "Refusal", "Outdated", "Message") or any(
            map(hides_text, arguments)
        ):
            yield "not a plain literal"
        return
    texts = [argument.value for argument in arguments]
    context = texts.pop(0) if kind == "Term" else None
    found = template().get(texts[0], context)
    if found is None or (kind == "Plural" and list(found.id) != texts):
        yield "not extracted"
    given = {keyword.arg for keyword in call.keywords} | ({"count"} if kind == "Plural" else set())
    for text in texts:
        fields = [field for _, *field in Formatter().parse(text) if field[0] is not None]
        if any(spec or conversion for _, spec, conversion in fields):
            yield "formats a value itself"
        named = {name for name, _, _ in fields}
        if kind == "Plural":
            named.add("count")  # it may only choose the form, as in "ann wins", "ann and bo win"
        # One with no values at all is kept in a table, and is given them when it is shown.
        if named != given and (given or kind not in ("Message", "Term")):
            yield f"names {sorted(named)} but is given {sorted(given, key=str)}"


def test_every_message_is_an_extracted_literal_with_its_values():
    assert [
        f"{file}:{call.lineno}: {fault}"
        for file, module in modules().items()
        for call in message_calls(module)
        for fault in faults(call)
    ] == []


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("t(f'bet {bet}')", "not a plain literal"),
        ("reply.t('bet ' + bet)", "not a plain literal"),
        ("Refusal('bet {}'.format(bet))", "not a plain literal"),
        ("t('on' if on else 'off')", "not a plain literal"),
        ("Term('button', label)", "not a plain literal"),
        ("t('Nowhere in the bot')", "not extracted"),
        ("Term('another context', 'Hit')", "not extracted"),
        ("Plural('{count} chip', '{count} chipz', 2)", "not extracted"),
        ("t('{count:,}', count=1)", "formats a value itself"),
        ("t('{bet}')", "names ['bet'] but is given []"),
        ("Message('{bet}', stake=1)", "names ['bet'] but is given ['stake']"),
    ],
)
def test_a_faulty_message_is_noticed(code, fault):
    assert fault in faults(ast.parse(code, mode="eval").body)
