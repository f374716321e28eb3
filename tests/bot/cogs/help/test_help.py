import pytest

from bot.cogs.help import topics
from bot.text.words import Language, words_in
from tests.support.checks import assert_refused


async def test_a_newcomer_gets_from_help_to_a_character_by_tapping(alice):
    page = await alice.run("help")
    assert page.private
    assert len(page.text) < 400

    created = await alice.submit(await alice.tap(page, "Make a character"), name="Astrid")
    assert "Open sheet" in created.buttons


@pytest.mark.parametrize("locale", ["en-GB", "sv-SE", "de"])
async def test_the_menu_reaches_every_topic_in_the_readers_language(stage, locale):
    reader, words = stage.person("Reader", locale=locale), words_in(Language.of(locale))
    page = await reader.run("help", topic="gm")

    for topic in topics(stage.client.sections):
        await reader.pick(page, words.plain("help-more"), words.plain(f"help-topic-{topic}"))
        assert page.text.splitlines()[0] == words.plain(f"help-topic-{topic}")
        assert len(page.text.splitlines()) > 5


async def test_an_unknown_topic_is_refused(alice):
    page = await alice.run("help")
    assert_refused(await alice.use(page, "help", ["secrets"]))
