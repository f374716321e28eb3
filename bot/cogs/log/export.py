"""A game session as a file. docs/formats.md describes the three kinds."""

import codecs
import csv
import io
import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum

from bot.cogs.log.numbering import SessionView
from bot.documents import dump
from bot.play.core.asker import NOBODY
from bot.play.core.history import Addendum, LoggedEvent
from bot.text.markup import Markup, escape, italic, join, lines, mention
from bot.text.words import Words
from rules.secrecy import Audience

EXPORT_FORMAT = 1
CSV_COLUMNS = ("time", "type", "character", "player", "audience", "undone", "text")
Told = tuple[LoggedEvent, Markup]
Names = Mapping[int, str]
# Escapes and code come first, since what people typed into them only looks like markup.
_MARKUP = re.compile(
    r"""\\(?P<escaped>.) | `(?P<code>[^`\n]*)`
      | <(?P<sign>[@\#])[&!]?(?P<id>\d+)> | <t:(?P<time>\d+):\w>
      | \*+ | ~~ | ^(?:\#+|>)\ """,
    re.VERBOSE | re.MULTILINE,
)
# Where a spreadsheet would see a formula. In Sweden and Germany it also splits cells at semicolons.
_FORMULA = re.compile(r"(?:^|(?<=;))(?=[\s\"]*[=+\-@＝＋－＠])", re.MULTILINE)


class LogFormat(StrEnum):
    MARKDOWN = "markdown"
    JSON = "json"
    CSV = "csv"


@dataclass(frozen=True)
class FileView:
    session: SessionView | None
    format: LogFormat
    content: bytes = field(repr=False)
    count: int
    # Where the file begins, if the game session had more than fits in one.
    cut_at: int | None
    has_gaps: bool = False


class LogFile:
    """Filled from its last entry backwards, until there is no more room."""

    def __init__(
        self, words: Words, format: LogFormat, session: SessionView | None, room: int
    ) -> None:
        self._words = words
        self._format = format
        self._session = session
        self._room = room
        self._entries: list[bytes] = []
        # The addenda whose own entries have not been read yet, by their places in `_entries`.
        self._loose: dict[int, tuple[Addendum, LoggedEvent]] = {}
        self._first_id: int | None = None
        self._full = False

    def tell(self, happenings: Iterable[LoggedEvent]) -> list[Told]:
        if self._format is LogFormat.JSON:
            return [(happening, Markup()) for happening in happenings]
        return [(happening, entry_line(self._words, _alone(happening))) for happening in happenings]

    def prepend(self, told: Iterable[Told], names: Names) -> bool:
        """Tells whether there was room for them all."""
        for happening, text in told:
            if any(later.replaces(own, happening) for later, own in self._loose.values()):
                continue
            written = _WRITERS[self._format](happening, text, names).encode(errors="replace")
            self._room -= len(written) + len(",\n")
            if self._room < 0 and self._entries:
                self._full = True
                return False
            self._gather_addenda(happening)
            if isinstance(happening.event, Addendum):
                self._loose[len(self._entries)] = happening.event, happening
            self._entries.append(written)
            self._first_id = happening.id
        return True

    def _gather_addenda(self, happening: LoggedEvent) -> None:
        """Take an entry's addenda out of `_entries`, and leave their places empty."""
        for place, (addendum, own) in list(self._loose.items()):
            if addendum.is_about(own, happening):
                del self._loose[place]
                self._entries.append(self._entries[place])
                self._entries[place] = b""

    def finish(self) -> FileView:
        cut_at = self._first_id if self._full else None
        entries = [written for written in reversed(self._entries) if written]
        return FileView(self._session, self._format, self._content(entries), len(entries), cut_at)

    def _content(self, entries: list[bytes]) -> bytes:
        number = self._session and self._session.number
        match self._format:
            case LogFormat.JSON:
                facts = {"format": EXPORT_FORMAT, "session": number, "complete": not self._full}
                head = json.dumps(facts).removesuffix("}") + ', "events": [\n'
                return head.encode() + b",\n".join(entries) + b"\n]}\n"
            case LogFormat.CSV:
                # Without the mark, Excel reads å and ü as two letters each.
                return b"".join([codecs.BOM_UTF8, _csv_row(CSV_COLUMNS).encode(), *entries])
            case LogFormat.MARKDOWN:
                title = self._words("session-title", number=str(number)) if number else None
                head = f"# {title or self._words('log-title')}\n\n{self._words('log-in-utc')}\n\n"
                return b"".join([head.encode(), *entries])


def _alone(happening: LoggedEvent) -> LoggedEvent:
    event = happening.event
    return replace(happening, event=event.alone()) if isinstance(event, Addendum) else happening


def mentions(told: Sequence[Told]) -> set[int]:
    """The users, roles and channels that the text needs names for."""
    users = {happening.user_id for happening, text in told if text}
    found = (match["id"] for _, text in told if "<" in text for match in _MARKUP.finditer(text))
    return (users | set(map(int, filter(None, found)))) - {NOBODY}


def _json(happening: LoggedEvent, text: Markup, names: Names) -> str:
    facts = {
        "type": happening.event.tag,
        "character": happening.character,
        "at": happening.at.isoformat(timespec="seconds"),
        "user": None if happening.user_id == NOBODY else str(happening.user_id),
        "audience": happening.audience,
        "undone": happening.undone,
    }
    return json.dumps(facts | dump(happening.event), ensure_ascii=False)


def _markdown(happening: LoggedEvent, text: Markup, names: Names) -> str:
    def outside_discord(match: re.Match[str]) -> str:
        return escape(_spelled_out(match, names)) or match[0]

    body = _MARKUP.sub(outside_discord, text).replace("\n", "  \n  ")
    return f"- {happening.at:%Y-%m-%d %H:%M} · {body}\n"


def _csv(happening: LoggedEvent, text: Markup, names: Names) -> str:
    def plain(match: re.Match[str]) -> str:
        return match["escaped"] or match["code"] or _spelled_out(match, names)

    user_id = happening.user_id
    cells = (
        f"{happening.at:%Y-%m-%d %H:%M:%S}",
        happening.event.tag,
        happening.character or "",
        "" if user_id == NOBODY else names.get(user_id, str(user_id)),
        happening.audience,
        str(happening.undone).lower(),
        _MARKUP.sub(plain, text),
    )
    return _csv_row([_FORMULA.sub("'", cell) for cell in cells])


def _csv_row(cells: Sequence[str]) -> str:
    row = io.StringIO()
    csv.writer(row).writerow(cells)
    return row.getvalue()


def _spelled_out(match: re.Match[str], names: Names) -> str:
    """A mention or a time as Discord would have shown it. Other markup gives nothing."""
    if match["id"]:
        return match["sign"] + names.get(int(match["id"]), match["id"])
    if match["time"]:
        return f"{datetime.fromtimestamp(int(match['time']), UTC):%Y-%m-%d %H:%M}"
    return ""


_WRITERS: dict[LogFormat, Callable[[LoggedEvent, Markup, Names], str]] = {
    LogFormat.MARKDOWN: _markdown,
    LogFormat.JSON: _json,
    LogFormat.CSV: _csv,
}


def roller(happening: LoggedEvent) -> Markup | None:
    """Who threw dice that belong to no character."""
    nameless = happening.character is None and any(happening.event.thrown())
    return mention(happening.user_id) if nameless and happening.user_id != NOBODY else None


def entry_line(words: Words, happening: LoggedEvent) -> Markup:
    """The event's own words, and on their first line whatever else the reader should know."""
    first, _, rest = happening.tell(words).partition("\n")
    remarks = [
        roller(happening),
        words("log-by", gm=mention(happening.user_id))
        if happening.for_player and happening.user_id != NOBODY
        else None,
        italic(words("log-secret")) if happening.audience is not Audience.TABLE else None,
        italic(words("log-undone")) if happening.undone else None,
    ]
    return lines(join(" · ", [Markup(first), *remarks]), Markup(rest))
