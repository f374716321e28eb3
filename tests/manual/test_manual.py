"""The manual and the bot's own words agree with the bot."""

import dataclasses
import re

import pytest

from bot.cogs.d10.life_events import LifeChanged
from bot.host.settings import Settings
from bot.play.core.events import Event
from bot.text.words import LOCALES
from tests.support import tree
from tests.tools import reference

ROOT = reference.PAGE.parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


async def test_the_command_reference_is_up_to_date():
    assert reference.PAGE.read_text(encoding="utf-8") == await reference.page(), "run `make docs`"


@pytest.mark.parametrize(("language", "locale"), [("en", None), ("sv", "sv-SE"), ("de", "de")])
async def test_every_command_that_a_message_names_exists_in_its_language(language, locale):
    commands = await tree.commands()
    names = {command.name(locale) for command in commands}
    groups = {name.split()[0] for name in names}
    for file in (LOCALES / language).glob("*.ftl"):
        for named in re.findall(r"`(/\w[^`]*)`", file.read_text(encoding="utf-8")):
            top = named.split()[0]
            variants = [f"{top} {word}" for word in re.findall(r"\] (\S+)", named)]
            for each in variants or [" ".join(named.split()[:2])]:
                assert each in groups or {top, each} & names, (file.name, each)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_formats_list_every_event_of_the_log_with_its_keys():
    listed = {}
    for entry in re.findall(r"^- (.*(?:\n  .*)*)", prose(ROOT / "docs/formats.md"), re.MULTILINE):
        names = re.findall("`(.*?)`", entry)
        listed |= {name: set(names) for name in names if re.fullmatch(r"\w+\.[\w-]+", name)}
    events = {tag: it for tag, it in Event.family().items() if it.__module__.startswith("bot.")}

    assert listed.keys() == events.keys()
    for tag, event in events.items():
        # The keys of every change to a d10 character's life are listed once.
        shared = listed["d10.life"] if issubclass(event, LifeChanged) else set()
        assert {field.name for field in dataclasses.fields(event)} <= listed[tag] | shared, tag


def test_the_hosting_page_explains_every_setting():
    cells = re.findall(r"^\| (.*?) \|", prose(ROOT / "docs/hosting.md"), re.MULTILINE)
    explained = {name for cell in cells for name in re.findall("`([A-Z_]+)`", cell)}
    assert explained == {name.upper() for name in Settings.model_fields}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors(target))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
