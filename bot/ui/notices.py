"""The plainest messages: one sentence, or one refusal."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from bot.text.markup import Markup, escape, lines, shorten
from bot.text.words import Words
from bot.ui.controls import Control, Dismiss, Question, TryAgain
from bot.ui.message import Accent, Button, Buttons, Message, Style
from rules.errors import Refusal

_LONGEST_ECHO = 100
_COMMAND = re.compile(r"`(/[^`\n]+)`")
# Stands in for the slashes in what a user typed, so that none of it is taken for a command.
_TYPED_SLASH = "\0"

# Mentions that can be tapped, by a command's name in the reader's language.
Commands = Mapping[str, Markup]
_NO_COMMANDS: Commands = MappingProxyType({})


def notice(words: Words, key: str, /, **facts: object) -> Message:
    return Message([words(key, **facts)])


def refusal(
    words: Words, refused: Refusal, again: Control | None = None, commands: Commands = _NO_COMMANDS
) -> Message:
    """`again` reopens the form that was refused."""
    remedy = Control.remedy_for(refused)
    if isinstance(remedy, TryAgain):
        again, remedy = remedy, None
    buttons = [Button(words.plain("try-again"), again, Style.PRIMARY)] if again else []
    if remedy:
        style = Style.DANGER if isinstance(refused, Question) else Style.PRIMARY
        buttons.append(Button(words.plain(f"error-{refused.code}.offer"), remedy, style))
    if isinstance(refused, Question):
        buttons.append(Button(words.plain("dismiss"), Dismiss()))
    return Message(
        [reason(words, refused, commands), Buttons(buttons) if buttons else None], Accent.REFUSED
    )


def question(
    words: Words,
    asked: Refusal,
    answers: Mapping[str, Control],
    again: Control | None,
    preview: Markup | None,
    commands: Commands = _NO_COMMANDS,
) -> Message:
    """A lone answer is red, as it cannot be taken back, unless it only saves a preview."""
    style = Style.DANGER if len(answers) == 1 and not preview else Style.PRIMARY
    buttons = [
        Button(words.plain(f"error-{asked.code}.{choice}", **asked.details), control, style)
        for choice, control in answers.items()
    ]
    buttons.append(
        Button(words.plain("try-again"), again)
        if again
        else Button(words.plain("dismiss"), Dismiss())
    )
    return Message([reason(words, asked, commands), preview, Buttons(buttons)], Accent.REFUSED)


def reason(words: Words, refused: Refusal, commands: Commands = _NO_COMMANDS) -> Markup:
    """The message `error-<code>`. A detail named `nearest` adds a "Did you mean" line."""
    facts = {name: _echoed(fact) for name, fact in refused.details.items()}
    nearest = facts.pop("nearest", None)
    text = lines(
        words(f"error-{refused.code}", **facts),
        words("did-you-mean", nearest=nearest) if nearest else None,
    )
    linked = _COMMAND.sub(lambda found: commands.get(found[1], found[0]), text)
    return Markup(linked.replace(_TYPED_SLASH, "/"))


def _echoed(fact: object) -> object:
    if type(fact) is str:
        # A refusal echoes what was typed, and Discord lets people type 6,000 characters.
        fact = escape(shorten(fact, _LONGEST_ECHO))
    return Markup(fact.replace("/", _TYPED_SLASH)) if isinstance(fact, Markup) else fact
