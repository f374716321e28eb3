"""Naming GMs, and changing settings."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from bot.cogs.table.settings.model import (
    GmNamed,
    GmsView,
    Settings,
    SettingsChanged,
    SetUpView,
    game_names,
)
from bot.play.core.table import Table
from bot.play.waiting import timers
from bot.reading import deadlines
from bot.text.typed import several
from bot.text.words import Language, Words, words_in
from bot.ui.message import Choice
from rules import names
from rules.errors import Refusal

MAX_GMS = 50


_BETWEEN_GAMES = r"(?i) (?:and|och|und|&) | "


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

    def meant(text: str) -> list[str]:
        return next((games for name, games in meanings.items() if names.find(text, [name])), [])

    played: set[str] = set()
    for each in typed or [""]:
        found = [meant(each)] if meant(each) else [*map(meant, re.split(_BETWEEN_GAMES, each))]
        if not all(found):
            raise Refusal(
                "unknown-game", typed=each, games=game_names(words_in(table.asker.language), hosted)
            )
        played.update(*found)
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
