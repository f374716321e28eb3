"""A table's GMs, games and settings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Annotated, Any

import discord
from discord.ext import commands

from bot.play.core.events import Event
from bot.play.core.house import SetUp
from bot.play.core.table import Table
from bot.play.waiting import timers
from bot.reading import deadlines
from bot.text.markup import Markup, bold, heading, join, lines, mention, role_mention
from bot.text.typed import several
from bot.text.words import Language, Words, words_in
from bot.ui.controls import Control
from bot.ui.message import MAX_CHOICES, Among, Button, Buttons, Choice, Form, Message, Pick, Style
from bot.wire.commands import Suggested, command
from bot.wire.feature import Handlers
from bot.wire.request import Request
from rules import names
from rules.d10.explosions import Explosions
from rules.errors import Refusal
from rules.personal import UserId
from rules.tarot.card_play import CardPlay

handlers = Handlers()
MAX_GMS = 50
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


class ResetGms(Control, tag="gm-reset"):
    # Its channel may since have changed tables. A message from before there were tables has none.
    table: int | None = None


class NameMe(Control, tag="gm-me"):
    pass


class SubmitSetUp(Control, tag="table-setup-submit"):
    pass


@dataclass(frozen=True)
class Settings:
    language: Language
    pictures: bool
    explosions: Explosions
    cards: CardPlay = CardPlay.SEALED
    npc_dice: bool = False
    # The default is for entries from before a table could choose.
    games: tuple[str, ...] = ("vaesen", "d10", "tarot")
    pace: int | None = None

    def told(self, words: Words, name: str) -> Markup:
        value = game_names(words, self.games) if name == "games" else getattr(self, name)
        if name == "pace" and self.pace:
            value = deadlines.duration(words, self.pace)
        return words(f"table-setting-{name}.value", value=value)


def game_names(words: Words, games: Iterable[str]) -> list[str]:
    return [words.plain(f"game-{game}") for game in games]


class GmNamed(Event, tag="table.gm"):
    id: UserId
    role: bool
    removed: bool

    belongs_to_table = True

    def tell(self, words: Words, character: str | None) -> Markup:
        who = role_mention(int(self.id)) if self.role else mention(int(self.id))
        return words("log-table-gm", who=who, removed=self.removed)


class SettingsChanged(Settings, Event, tag="table.settings"):
    before: Settings | None = None

    belongs_to_table = True

    def tell(self, words: Words, character: str | None) -> Markup:
        if self.before is None:
            return words("log-table-settings")
        changes = (
            words(
                "log-table-settings.change",
                setting=words(f"table-setting-{name}"),
                before=self.before.told(words, name),
                after=self.told(words, name),
            )
            for name, value in vars(self.before).items()
            if value != getattr(self, name)
        )
        return join(" · ", changes)


@dataclass(frozen=True)
class GmsView:
    users: tuple[int, ...]
    roles: tuple[int, ...]
    asker_is_one: bool
    table_id: int


@dataclass(frozen=True)
class SetUpView:
    settings: Settings
    hosted: list[str]
    # None for someone who may not name them.
    gms: GmsView | None


def suggest_games(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    hosted, begun = _hosted(table), several(typed)
    return [
        Choice(", ".join(game_names(words, games)), ", ".join(games))
        for count in range(1, len(hosted) + 1)
        for games in combinations(hosted, count)
        if all(names.containing(part, [*games, *game_names(words, games)]) for part in begun)
    ]


def suggest_pace(table: Table, words: Words, typed: str, others: dict[str, Any]) -> list[Choice]:
    off = Choice(words.plain("table-setting-pace.value", value=None), "off")
    times = deadlines.suggest(table, words, typed, others)
    return [*times, off] if typed[:1].isdigit() else [off, *times]


Games = Annotated[str, Suggested(suggest_games)]
Pace = Annotated[str, Suggested(suggest_pace)]


@handlers.cog
class TableCommands(commands.GroupCog, group_name="table"):
    @command()
    async def gm(
        self,
        request: Request,
        user: discord.User | None = None,
        role: discord.Role | None = None,
        remove: bool = False,
    ) -> None:
        if user and user.bot:
            raise Refusal("bots-do-not-play")
        user_id, role_id = user.id if user else None, role.id if role else None
        view = await request.change(name_gms, user_id, role_id, remove)
        await request.whisper(render_gms, view)

    @command()
    async def settings(
        self,
        request: Request,
        language: Language | None = None,
        pictures: bool | None = None,
        explosions: Explosions | None = None,
        cards: CardPlay | None = None,
        npc_dice: bool | None = None,
        games: Games | None = None,
        pace: Pace | None = None,
    ) -> None:
        settings = await request.change(
            set_settings,
            None if games is None else several(games),
            language=language,
            pictures=pictures,
            explosions=explosions,
            cards=cards,
            npc_dice=npc_dice,
            pace=pace,
        )
        await request.announce(render_settings, settings)


@handlers.control
async def on_reset_gms(request: Request, control: ResetGms) -> None:
    await request.privately(render_gms, await request.change(reset_gms, control.table))


@handlers.control
async def name_me(request: Request, control: NameMe) -> None:
    view = await request.change(name_gms, request.asker.user_id, None, remove=False)
    await request.privately(render_gms, view)


@handlers.control
async def on_begin_set_up(request: Request, control: SetUp) -> None:
    await request.ask(render_set_up, await request.look(begin_set_up))


@handlers.control
async def on_set_up(request: Request, control: SubmitSetUp) -> None:
    shown = request.opened.shown if request.opened else {}
    altered = {
        key: given for key, given in request.answers.items() if {*given} != {*shown.get(key, ())}
    }
    data: Any = request.interaction.data
    if any(user.get("bot") for user in data.get("resolved", {}).get("users", {}).values()):
        raise Refusal("bots-do-not-play")
    settings, gms = await request.change(
        set_up,
        altered.get("games"),
        next((each for each in Language if each in altered.get("language", ())), None),
        _ids(altered.get(Among.USERS)),
        _ids(altered.get(Among.ROLES)),
    )
    await request.announce(render_settings, settings)
    if request.asker.manages_server:
        await request.whisper(render_gms, gms)


def _ids(picked: Sequence[str] | None) -> list[int] | None:
    if picked and not all(re.fullmatch(r"[0-9]{1,19}", each) for each in picked):
        raise Refusal("stale-control")
    return None if picked is None else [int(each) for each in picked]


def name_gms(table: Table, user_id: int | None, role_id: int | None, remove: bool) -> GmsView:
    _require_manager(table)
    if remove and user_id is None and role_id is None:
        raise Refusal("no-gm-named")
    users = _changed(table.house.gm_users, user_id, remove)
    return appoint(table, users, _changed(table.house.gm_roles, role_id, remove))


def reset_gms(table: Table, table_id: int | None) -> GmsView:
    """The way out when a GM has left or their role is gone, and so cannot be picked to remove."""
    if table.id != (table_id or table.server_id):
        raise Refusal("other-table")
    return appoint(table, (), ())


def appoint(table: Table, users: Sequence[int], roles: Sequence[int]) -> GmsView:
    _require_manager(table)
    if len(users) + len(roles) > MAX_GMS:
        raise Refusal("too-many-gms", limit=MAX_GMS)
    old = table.house
    for before, after, is_role in (old.gm_users, users, False), (old.gm_roles, roles, True):
        for each in sorted({*before} ^ {*after}):
            table.log(GmNamed(str(each), is_role, removed=each in before))
    house = replace(old, gm_users=tuple(users), gm_roles=tuple(roles))
    if house != old:
        table.set_house(house)
    return _gms(table)


def set_settings(table: Table, /, games: Sequence[str] | None = None, **given: Any) -> Settings:
    """`given` are the other settings by name, with None for one that stays."""
    _require_say(table)
    before = _settings(table)
    chosen = {name: value for name, value in given.items() if value is not None}
    if games is not None:
        played = _games(table, games)
        # What the host has left out stays as it was, for when it comes back.
        chosen["games_off"] = tuple(
            game
            for game in table.games
            if (game in table.house.games_off if game in table.unhosted else game not in played)
        )
    if "pace" in chosen:
        chosen["pace"] = _minutes(chosen["pace"])
    if chosen:
        table.set_house(replace(table.house, set_up=True, **chosen))
    after = _settings(table)
    if after != before:
        table.log(SettingsChanged(**vars(after), before=before))
    if after.pace != before.pace:
        timers.apply_pace(table)
    return after


def begin_set_up(table: Table) -> SetUpView:
    _require_say(table)
    gms = _gms(table) if table.asker.manages_server else None
    return SetUpView(_settings(table), _hosted(table), gms)


def set_up(
    table: Table,
    games: Sequence[str] | None,
    language: Language | None,
    users: Sequence[int] | None,
    roles: Sequence[int] | None,
) -> tuple[Settings, GmsView]:
    settings = set_settings(table, games, language=language or table.house.language)
    if users is not None or roles is not None:
        house = table.house
        appoint(
            table,
            house.gm_users if users is None else users,
            house.gm_roles if roles is None else roles,
        )
    return settings, _gms(table)


def _games(table: Table, typed: Sequence[str]) -> set[str]:
    hosted, catalogues = _hosted(table), [words_in(language) for language in Language]
    meanings = {words.plain("game-all"): hosted for words in catalogues}
    for game in hosted:
        for words in catalogues:
            meanings |= {words.plain(key): [game] for key in (f"game-{game}", f"game-{game}.also")}
    played: set[str] = set()
    for each in typed or [""]:
        name = next((name for name in meanings if names.find(each, [name])), None)
        if name is None:
            raise Refusal(
                "unknown-game", typed=each, games=game_names(words_in(table.asker.language), hosted)
            )
        played.update(meanings[name])
    return played


def _minutes(pace: str) -> int | None:
    off = [word for each in Language for word in words_in(each).plain("table-pace-off").split()]
    if any(names.find(pace, [word]) for word in off):
        return None
    try:
        return deadlines.minutes_in(pace)
    except Refusal as refused:
        raise Refusal("bad-pace", **refused.details) from None


def _hosted(table: Table) -> list[str]:
    return [game for game in table.games if game not in table.unhosted]


def _settings(table: Table) -> Settings:
    house, games = table.house, tuple(filter(table.plays, table.games))
    return Settings(
        house.language,
        house.pictures,
        house.explosions,
        house.cards,
        house.npc_dice,
        games,
        house.pace,
    )


def _gms(table: Table) -> GmsView:
    return GmsView(table.house.gm_users, table.house.gm_roles, table.is_gm, table.id)


def _require_say(table: Table) -> None:
    """A manager keeps the settings, even at a table where they only play."""
    if not table.asker.manages_server:
        table.require_gm()


def _require_manager(table: Table) -> None:
    if not table.asker.manages_server:
        raise Refusal("manage-server-only")


def _changed(ids: tuple[int, ...], named: int | None, remove: bool) -> tuple[int, ...]:
    if named is None:
        return ids
    if remove and named not in ids:
        raise Refusal("not-a-named-gm")
    others = tuple(other for other in ids if other != named)
    return others if remove else (*others, named)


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
