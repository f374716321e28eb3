"""The dialogs in which a player states an intent or a "but"."""

from bot.cogs.tarot import controls
from bot.cogs.tarot.views import JoinView
from bot.play.typed import MAX_NAME, MAX_NOTE
from bot.text.words import Words
from bot.ui.message import Field, Form


def join(words: Words, control: controls.SubmitJoin, view: JoinView) -> Form:
    def optional(key: str, value: str) -> Field:
        label, hint = (words.plain(f"conflict-form-{key}{part}") for part in ("", ".hint"))
        return Field(key, label, value, hint, MAX_NAME, required=False)

    fields = [
        _statement(words, "intent", "conflict-form-intent", view.intent),
        optional("character", view.character),
        optional("skill", view.skill),
    ]
    if not view.sides_are_fixed:
        fields.append(optional("side", view.side))
    return Form(words.plain("conflict-join", raised=view.sides_are_fixed), control, fields)


def concede(words: Words, control: controls.SubmitConcede, name: str) -> Form:
    title = words.plain("conflict-form-but.title", name=name)
    return Form(title, control, [_statement(words, "but", "conflict-form-but")])


def raise_stakes(words: Words, control: controls.SubmitRaise, name: str) -> Form:
    title = words.plain("conflict-form-raise.title", name=name)
    return Form(title, control, [_statement(words, "intent", "conflict-form-raise")])


def _statement(words: Words, key: str, message: str, value: str = "") -> Field:
    label, hint = words.plain(message), words.plain(f"{message}.hint")
    return Field(key, label, value, hint, MAX_NOTE, long=True)
