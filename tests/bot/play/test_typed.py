import pytest

from bot.text.typed import several
from tests.support.checks import refusal

KNOWN = ["Erst schlagen, dann fragen", "Sword +1", "Sword", "C++"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (None, ()),
        ("rope; hat + rope,,", ("rope", "hat")),
        ("finte, erst schlagen,dann fragen", ("finte", "erst schlagen,dann fragen")),
        ("sword+1 + sword", ("sword+1", "sword")),
        ("C++, Sword", ("C++", "Sword")),
    ],
)
def test_a_list_keeps_a_known_name_whole(text, names):
    assert several(text, KNOWN) == names


def test_an_endless_list_is_refused():
    assert several("a," * 199) == ("a",)
    with refusal("too-many-names"):
        several("a," * 200)
