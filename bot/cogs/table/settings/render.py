"""A table's GMs and settings as messages, and the form for both."""

from collections.abc import Sequence

from bot.cogs.table.settings.model import (
    GmsView,
    NameMe,
    ResetGms,
    Settings,
    SetUpView,
    SubmitSetUp,
)
from bot.text.markup import bold, heading, join, lines, mention, role_mention
from bot.text.words import Language, Words
from bot.ui.message import MAX_CHOICES, Among, Button, Buttons, Choice, Form, Message, Pick, Style

# Each setting in its order, with the game that it is for.
_ROWS = {
    "games": None,
    "language": None,
    "pictures": None,
    "explosions": "d10",
    "cards": "tarot",
    "npc_dice": None,
    "pace": None,
}


def render_gms(words: Words, view: GmsView) -> Message:
    named = [*map(role_mention, view.roles), *map(mention, view.users)]
    if not named:
        return Message([words("table-gms.nobody")])
    reset = Button(words.plain("table-gms.reset"), ResetGms(view.table_id))
    if view.asker_is_one:
        return Message([words("table-gms", gms=named), Buttons([reset])])
    me = Button(words.plain("table-gms.me"), NameMe(), Style.PRIMARY)
    text = lines(words("table-gms", gms=named), words("table-gms.not-you"))
    return Message([text, Buttons([me, reset])])


def render_settings(words: Words, chosen: Settings) -> Message:
    rows = (
        join(": ", [words(f"table-setting-{name}"), bold(chosen.told(words, name))])
        for name, game in _ROWS.items()
        if game is None or game in chosen.games
    )
    return Message([lines(heading(words("table-settings")), *rows)])


def render_set_up(words: Words, view: SetUpView) -> Form:
    games = [
        Choice(words.plain(f"game-{g}"), g, chosen=g in view.settings.games) for g in view.hosted
    ]
    languages = [
        Choice(words.name(each), each.value, chosen=each is view.settings.language)
        for each in Language
    ]
    fields = [
        Pick("games", words.plain("table-setting-games"), games, most=len(games)),
        Pick("language", words.plain("table-setting-language"), languages),
    ]
    if view.gms:
        fields += _people(words, Among.USERS, view.gms.users)
        fields += _people(words, Among.ROLES, view.gms.roles)
    return Form(words.plain("table-setup"), SubmitSetUp(), fields)


def _people(words: Words, among: Among, ids: Sequence[int]) -> list[Pick]:
    """Left out if more are named than the field can hold."""
    picked = [Choice("", str(each), chosen=True) for each in ids]
    label, hint = words.plain(f"table-setup.{among}"), words.plain("table-setup.hint")
    pick = Pick(among, label, picked, hint, least=0, most=MAX_CHOICES, among=among)
    return [pick] if len(ids) <= MAX_CHOICES else []
