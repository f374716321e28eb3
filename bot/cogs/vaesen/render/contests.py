"""An opposed roll, as one message for both sides."""

from bot.cogs.vaesen import controls, wording
from bot.cogs.vaesen.render import asking, rolls
from bot.cogs.vaesen.views import ChallengeView, ContestView
from bot.text.markup import Markup, bold, heading, lines, mention, quote, small
from bot.text.words import Words
from bot.ui.message import (
    Accent,
    Block,
    Button,
    Buttons,
    Choice,
    Divider,
    Menu,
    Message,
    first_that_fits,
)
from rules.vaesen.traits import TRAITS


def challenge(words: Words, view: ChallengeView) -> Message:
    sides = words(
        "vaesen-challenge",
        first=wording.roller(words, view.challenger, view.trait),
        second=wording.roller(words, view.opponent, view.answer),
    )
    text = lines(sides, view.note and quote(view.note))
    if view.cancelled:
        return Message([text, words("vaesen-challenge.cancelled")])
    buttons = asking.roll_buttons(words, lambda used: controls.AnswerChallenge(view.id, used))
    cancel = Button(words.plain("vaesen-button.cancel"), controls.CancelChallenge(view.id))
    skills = [Choice(words.name(trait), trait.value) for trait in TRAITS]
    return Message(
        [
            text,
            words("vaesen-challenge.waiting", player=mention(view.opponent_user_id)),
            Buttons([*buttons, cancel]),
            Menu(words.plain("vaesen-button.other-skill"), controls.ChooseAnswer(view.id), skills),
        ],
        pings=[view.opponent_user_id],
    )


def contest(words: Words, view: ContestView) -> Message:
    return first_that_fits(_contest(words, view, brief) for brief in (False, True))


def _contest(words: Words, view: ContestView, brief: bool) -> Message:
    blocks: list[Block | None] = [rolls.note(view.sides[0], brief)]
    for side in view.sides:
        blocks.append(lines(rolls.title(words, side), rolls.pool_and_dice(words, side, brief)))
        blocks.append(rolls.picture(words, side.attempt.roll))
    blocks.append(
        lines(_verdict(words, view), *(rolls.aftermath(words, s, brief) for s in view.sides))
    )
    for side in view.sides:
        whose, prompts = side.name if view.between_players else None, rolls.prompts(words, side)
        blocks += [Divider(), lines(bold(whose), prompts)] if whose and prompts else [prompts]
        blocks += rolls.choices(words, side, whose)
    if any(side.pool is None for side in view.sides):
        blocks.append(Buttons([rolls.view_button(words, view.sides[0].id)]))
    return Message(blocks, Accent.CONFLICT)


def _verdict(words: Words, view: ContestView) -> Markup:
    opposed = view.opposed
    score = f"{max(opposed.score)}–{min(opposed.score)}"
    waiting = None if opposed.final else small(words("vaesen-contest.waiting"))
    if opposed.leader is None:
        means = words("vaesen-contest.compromise" if view.between_players else "vaesen-contest.tie")
        return lines(heading(words("vaesen-contest.tied", score=score)), waiting or means)
    leader = view.sides[opposed.leader]
    name, extras = leader.name or words("vaesen-contest.pool"), leader.attempt.extras
    return lines(
        heading(words("vaesen-contest", name=name, score=score, final=opposed.final)),
        waiting or (words("vaesen-tally.extras", count=extras) if extras else None),
    )
