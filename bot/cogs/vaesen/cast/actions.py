"""Making the NPCs of a cast: all of them, or none."""

from collections.abc import Sequence

from bot.cogs.vaesen.cast.model import CastPreview, Role
from bot.cogs.vaesen.cast.reading import about_line
from bot.cogs.vaesen.lines import NOBODY
from bot.cogs.vaesen.sheet.actions import filled
from bot.play import roster
from bot.play.doubts import Doubts, ask_about
from bot.play.table import Table
from bot.text.words import words_in
from rules.errors import Refusal
from rules.names import identity


def create(table: Table, roles: Sequence[Role]) -> None:
    table.require_gm()
    made = set()
    for role in roles:
        with about_line(words_in(table.asker.language), role.number, role.typed):
            sheet = filled(NOBODY, role.line).sheet
            for name in role.names:
                if identity(name) in made:
                    raise Refusal("cast-name-twice", name=name)
                made.add(identity(roster.create(table, name, npc=True, sheet=sheet).name))
    ask_about(table, sum((role.line.doubts for role in roles), Doubts()), CastPreview(roles))
