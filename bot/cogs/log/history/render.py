"""The log, a page at a time. A page reads from old to new, like the channel."""

from bot.cogs.log.history.model import (
    ExportLog,
    FileView,
    LogFormat,
    PageView,
    PickSession,
    TurnLog,
)
from bot.cogs.log.session.model import SessionView
from bot.play.asker import NOBODY
from bot.play.events import Audience
from bot.play.history import LoggedEvent
from bot.text.markup import (
    Markup,
    heading,
    italic,
    join,
    lines,
    mention,
    moment,
    shorten,
    size,
    small,
)
from bot.text.words import Words
from bot.ui.message import Button, Buttons, Download, Menu, Message, Style
from bot.ui.pages import PAGE_SIZE

_EXTENSIONS = {LogFormat.MARKDOWN: "md", LogFormat.JSON: "json", LogFormat.CSV: "csv"}


def page(words: Words, view: PageView) -> Message:
    told = _what_fits(words, view)
    shown = list(view.happenings[: len(told)])
    more = view.more or len(shown) < len(view.happenings)
    earlier, later = (view.turned, more) if view.forwards else (more, view.turned)
    if not view.forwards:
        told, shown = told[::-1], shown[::-1]
    number = view.session.number if view.session else None
    buttons = []
    if shown and (earlier or later):
        back = TurnLog(number, view.character_id, before=shown[0].id)
        on = TurnLog(number, view.character_id, after=shown[-1].id)
        buttons.append(Button(words.plain("log-earlier"), back, disabled=not earlier))
        buttons.append(Button(words.plain("log-later"), on, disabled=not later))
    if shown and number and view.character_id is None:
        buttons.append(download(words, number))
    choices = [session.choice(words) for session in view.sessions if len(view.sessions) > 1]
    return Message(
        [
            _title(words, view, shown),
            *(told or [words("log-empty")]),
            gaps(words, view.has_gaps),
            Buttons(buttons),
            Menu(words.plain("log-other-session"), PickSession(), choices),
        ]
    )


def exported(words: Words, view: FileView) -> Message:
    number = view.session.number if view.session else None
    stem, rest = f"session-{number}" if number else "log", None
    if number and view.cut_at:
        stem += f"-from-{view.cut_at}"
        control = ExportLog(number, view.format, view.cut_at)
        rest = Buttons([Button(words.plain("log-exported.earlier"), control, Style.PRIMARY)])
    text = lines(
        words("log-exported", count=view.count), words("log-exported.cut") if rest else None
    )
    file = Download(f"{stem}.{_EXTENSIONS[view.format]}", view.content)
    return Message([lines(text, gaps(words, view.has_gaps)), file, rest])


def gaps(words: Words, has_gaps: bool) -> Markup | None:
    return small(words("log-gaps")) if has_gaps else None


def download(words: Words, number: int) -> Button:
    return Button(words.plain("log-download"), ExportLog(number, LogFormat.MARKDOWN))


def when(words: Words, session: SessionView) -> Markup:
    if not session.begun:
        return words("session-when.prepared")
    start = moment(session.started_at, "f")
    if session.ended_at is None:
        return words("session-when.running", start=start)
    minutes = int((session.ended_at - session.started_at).total_seconds()) // 60
    return words("session-when", start=start, hours=minutes // 60, minutes=minutes % 60)


def entry(words: Words, happening: LoggedEvent) -> Markup:
    """The event's own words, and on their first line whatever else the reader should know."""
    first, _, rest = happening.tell(words).partition("\n")
    nameless = happening.character is None and any(happening.event.thrown())
    remarks = [
        mention(happening.user_id) if nameless and happening.user_id != NOBODY else None,
        words("log-by", gm=mention(happening.user_id))
        if happening.for_player and happening.user_id != NOBODY
        else None,
        italic(words("log-secret")) if happening.audience is not Audience.TABLE else None,
        italic(words("log-undone")) if happening.undone else None,
    ]
    return lines(join(" · ", [Markup(first), *remarks]), Markup(rest))


def _what_fits(words: Words, view: PageView) -> list[Markup]:
    told: list[Markup] = []
    room = PAGE_SIZE
    for happening in view.happenings:
        at = moment(happening.at, "t" if view.session else "d")
        line = Markup(shorten(join(" ", [at, entry(words, happening)]), PAGE_SIZE))
        room -= size(line) + 1
        if told and room < 0:
            break
        told.append(line)
    return told


def _title(words: Words, view: PageView, shown: list[LoggedEvent]) -> Markup:
    # The name comes from an entry, so that a made-up id cannot ask who a hidden NPC is.
    own = (each.character for each in reversed(shown) if each.character_id == view.character_id)
    name = next(own, None) if view.character_id else None
    session = words("session-title", number=str(view.session.number)) if view.session else None
    title = heading(join(" · ", [name, session]) or words("log-title"))
    return lines(title, small(when(words, view.session)) if view.session else None)
