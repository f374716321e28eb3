"""A pool as a message: a row for each kind of die, the verdict, and what a push would cost."""

from bot.cogs.vaesen.pool import model, wording
from bot.text.figures import percent
from bot.text.markup import Markup, heading, join, lines, mention, small
from bot.text.words import Words
from bot.ui.message import Accent, Button, Buttons, Message, Style
from rules.year_zero import PoolRoll


def pool(words: Words, view: model.PoolView) -> Message:
    rolled, push, now = view.rolled, view.push, view.rolled.now
    pushed = words("pool-pushed") if rolled.pushed else None
    title = join(" · ", [words("vaesen-bare-pool"), mention(view.user_id), pushed])
    verdict = words("vaesen-verdict", failed=rolled.failed, successes=now.successes)
    label = words.plain("vaesen-button.push-bare")
    return Message(
        [
            lines(title, _before(words, rolled), wording.in_rows(words, now)),
            lines(
                heading(verdict),
                words("vaesen-tally.needed", count=rolled.needed) if rolled.needed > 1 else None,
                *wording.costs(words, now, rolled.damage),
                _afterword(words, rolled),
                _prospects(words, rolled) if push else None,
            ),
            Buttons([Button(label, push, Style.PRIMARY)] if push else []),
        ],
        Accent.BAD if rolled.failed else Accent.GOOD,
        live=push.shown_on if push else None,
    )


def _before(words: Words, rolled: PoolRoll) -> Markup | None:
    dice = wording.in_a_line(words, rolled.first)
    return small(words("pool-pushed.before", dice=dice)) if rolled.pushed else None


def _afterword(words: Words, rolled: PoolRoll) -> Markup | None:
    now = rolled.now
    if not rolled.pushed:
        return small(words("pool-panic.no-push")) if now.panics else None
    if now.is_plain:
        return small(words("vaesen-on-paper"))
    return words("pool-damage.none") if (now.base or now.gear) and not any(now.banes) else None


def _prospects(words: Words, rolled: PoolRoll) -> Markup:
    aim = "success" if rolled.failed else "more"
    sure, panic = wording.points(words, rolled.first.banes), rolled.panic_chance
    rows = [
        words(f"vaesen-chance.{aim}", chance=percent(words, rolled.push_chance)),
        words("pool-risk.damage", points=sure) if sure else None,
        words("pool-risk.panic", chance=percent(words, panic)) if panic else None,
    ]
    return lines(*(small(each) for each in rows if each))
