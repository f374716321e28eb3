import pytest

from bot.cogs.vaesen import typed
from bot.text.words import Language, words_in
from rules.vaesen.traits import USES, Condition


@pytest.mark.parametrize("language", Language)
def test_every_name_is_found_in_every_language(language):
    for members in USES, tuple(Condition):
        for member in members:
            assert typed.find(words_in(language).name(member).upper(), members) is member
            assert typed.find(member.value, members) is member


@pytest.mark.parametrize(
    ("language", "slip", "meant"),
    [("en", "Mage", "Magic"), ("en", "Logikk", "Logic"), ("en", "Närkampp", "Närkamp")],
)
def test_a_suggestion_prefers_the_readers_language(language, slip, meant):
    assert typed.nearest(words_in(Language(language)), slip, USES) == meant
