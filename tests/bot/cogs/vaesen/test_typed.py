import pytest

from bot.cogs.vaesen import typed
from bot.text.words import Language, words_in
from rules.vaesen.traits import USES, Condition

ENGLISH = words_in(Language.ENGLISH)


@pytest.mark.parametrize("language", Language)
def test_every_name_is_found_in_every_language(language):
    for members in USES, tuple(Condition):
        for member in members:
            assert typed.find(words_in(language).name(member).upper(), members) is member
            assert typed.find(member.value, members) is member


def test_the_released_readers_still_work():
    with pytest.deprecated_call():
        assert typed.values(ENGLISH, "Fysik 3, stealth=2") == {"physique": 3, "stealth": 2}
    with pytest.deprecated_call():
        assert typed.traits(ENGLISH, "Fysik, stealth") == ("physique", "stealth")
