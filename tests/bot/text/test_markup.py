from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.text.markup import bold, escape, join, shorten, size
from bot.text.typed import one_line

PIECES = [*"*_~`[]()<>#-+\\|@! a", "1. ", "https://a.example", "<@1>", "**", "```"]


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join).map(one_line).filter(bool))
def test_escaped_text_parses_as_itself_and_nothing_else(text):
    markdown = MarkdownIt("gfm-like").disable("table")
    paragraph, inline, _ = markdown.parse(escape(text))

    assert paragraph.type == "paragraph_open"
    assert [(token.type, token.content) for token in inline.children] == [("text", text)]


def test_markup_is_escaped_once():
    assert join(", ", [bold("a*"), None, "b_"]) == r"**a\***, b\_"


@given(st.text("a😀"), st.integers(1, 20))
def test_shortened_text_fits_and_splits_no_character(text, limit):
    short = shorten(text, limit)
    assert size(short) <= limit
    assert text.startswith(short.removesuffix("…"))
