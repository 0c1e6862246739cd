"""This module renders Discord's markdown as HTML, and escapes whatever is not markup.

Discord's blocks go line by line, unlike CommonMark's, so markdown-it reads only what is in them.
"""

import re
from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

from bot.demo.vocabulary import Names

_BLOCK = re.compile(
    r"```(?:[\w+-]*\n)?(?P<code>(?s:.+?))\n?```\n?"
    r"|^(?P<indent> *)(?P<marker>#{1,3}|-#|>|[-*]|\d{1,9}\.) +(?P<line>\S.*)\n?",
    re.MULTILINE,
)
_TAG = re.compile(
    r"<(?:a?:(?P<emoji>\w+):\d+"
    r"|t:(?P<time>-?\d{1,12})(?::(?P<style>[tTdDfFR]))?"
    r"|(?P<sign>@[!&]?|#)(?P<id>\d+)"
    r"|(?P<command>/[\w -]+):\d+)>",
)
_JUMP = re.compile(r"https://discord\.com/channels/\d+/(?P<channel>\d+)(?:/(?P<message>\d+))?")
_LINE_TAGS = {"#": "h1", "##": "h2", "###": "h3", "-#": "small", ">": "blockquote"}


def to_html(text: str, names: Names) -> str:
    parts, position = [], 0
    for block in _BLOCK.finditer(text):
        parts += [_paragraph(text[position : block.start()], names), _block(block, names)]
        position = block.end()
    return "".join([*parts, _paragraph(text[position:], names)])


def inline_html(text: str, names: Names) -> str:
    return str(_INLINE.renderInline(text, {"names": names}))


def _paragraph(text: str, names: Names) -> str:
    return f"<p>{inline_html(text, names)}</p>" if text else ""


def _block(block: re.Match[str], names: Names) -> str:
    if block["code"]:
        return f"<pre>{escape(block['code'])}</pre>"
    marker, inner = block["marker"], inline_html(block["line"], names)
    if tag := _LINE_TAGS.get(marker):
        return f"<{tag}>{inner}</{tag}>"
    nested = ' class="nested"' if block["indent"] else ""
    if marker in ("-", "*"):
        return f"<ul{nested}><li>{inner}</li></ul>"
    return f'<ol{nested} start="{marker[:-1]}"><li>{inner}</li></ol>'


def _read_tag(state: StateInline, silent: bool) -> bool:
    tag = _TAG.match(state.src, state.pos, state.posMax)
    if tag is None:
        return False
    if not silent:
        state.push("html_inline", "", 0).content = _tag_html(tag, state.env["names"])
    state.pos = tag.end()
    return True


def _tag_html(tag: re.Match[str], names: Names) -> str:
    if emoji := tag["emoji"]:
        return f'<img class="emoji" src="/emoji/{emoji}" alt=":{emoji}:">'
    if tag["time"]:
        return f'<time data-seconds="{tag["time"]}" data-style="{tag["style"] or "f"}"></time>'
    if command := tag["command"]:
        return f'<button class="mention" data-line="{command} ">{command}</button>'
    name = escape(names.get(tag["id"], "unknown"))
    if tag["sign"] == "#":
        return f'<a class="mention" href="#" data-channel="{name}">#{name}</a>'
    return f'<span class="mention">@{name}</span>'


class _Renderer(RendererHTML):
    def link_open(
        self, tokens: Sequence[Token], index: int, options: OptionsDict, env: EnvType
    ) -> str:
        url = str(tokens[index].attrs["href"])
        jump = _JUMP.match(url)
        if jump is None:
            return f'<a href="{escape(url)}" target="_blank" rel="noreferrer">'
        channel = env["names"].get(jump["channel"], "unknown")
        if tokens[index].info == "auto":  # a bare address, which Discord shows as the channel
            tokens[index + 1].content = f"#{channel} › 💬" if jump["message"] else f"#{channel}"
        return f'<a href="#" data-channel="{escape(channel)}" data-jump="{jump["message"] or ""}">'

    def strong_open(
        self, tokens: Sequence[Token], index: int, options: OptionsDict, env: EnvType
    ) -> str:
        return '<strong class="underline">' if tokens[index].markup == "__" else "<strong>"


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.startswith(("https://", "http://"))


_INLINE = _Markdown("zero", {"linkify": True}, renderer_cls=_Renderer).enable(
    ["escape", "backticks", "emphasis", "strikethrough", "link", "autolink", "linkify"]
)
_INLINE.inline.ruler.before("autolink", "discord_tag", _read_tag)
_INLINE.core.ruler.disable("linkify")  # it would guess at "example.com"; Discord wants https://
