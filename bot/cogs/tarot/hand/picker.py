"""A hand, and the controls that make a play of it. It must fit one screen of a phone."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from bot.cogs.tarot.conflict.model import HandOver
from bot.cogs.tarot.hand import model
from bot.cogs.tarot.pictures import hand_picture
from bot.cogs.tarot.verdict.model import Concede
from bot.cogs.tarot.views import ActorState, BoardView, PickerView
from bot.cogs.tarot.wording import SUIT_SIGNS, boxes, card_list, card_name, channel_link, dotted
from bot.text.markup import Markup, bold, join, lines, moment, shorten, small
from bot.text.words import Words
from bot.ui.message import MAX_CHOICES, Block, Button, Buttons, Choice, Link, Menu, Style
from bot.ui.notices import reason
from rules.tarot.card_play import CardPlay
from rules.tarot.cards import Card, Suit, highest_first, value_of
from rules.tarot.conflict import ConflictKind, Maneuver, Play
from rules.tarot.plays import Draft

_SKILLS_A_PAGE = MAX_CHOICES - 2  # Beside the chosen one and the way to the next page.
_NAME_IN_A_PLAY = 40
_NAME_IN_A_LIST = 20


def _captioned(*menus: Menu | None) -> Iterator[Block]:
    """Discord hides a menu's placeholder once something is chosen in it, so it moves above."""
    for menu in filter(None, menus):
        if any(choice.chosen for choice in menu.choices):
            yield small(menu.placeholder)
        yield menu


class Picker:
    def __init__(self, words: Words, public: BoardView, view: PickerView) -> None:
        self.words, self.public, self.view, self.draft = words, public, view, view.draft
        self.on = public.table_id, public.conflict_id, view.actor.id, public.round

    def blocks(self, outdated: bool) -> list[Block | None]:
        warning = self.words("conflict-outdated") if outdated else None
        return [
            self._actors(),
            lines(self._title(), *self._suits()),
            *(self._laying(warning) if self.public.face_up else self._choosing(warning)),
        ]

    def _choosing(self, warning: Markup | None) -> list[Block | None]:
        words, view, draft = self.words, self.view, self.draft
        playable = view.hand.without(draft.discards).cards
        ordinary = [card for card in view.hand.cards if card in view.hand.ordinary]
        discards = self._cards(ordinary, draft.discards)
        lock = model.LockIn(*self.on, view.revision)
        ready = view.problem is None and not view.draft_is_locked
        more = model.ShowMore(*self.on, not view.shows_more)
        return [
            None if view.draft_is_locked else hand_picture(words, view),
            lines(*self._lesson()),
            Buttons([self._maneuver(maneuver) for maneuver in Maneuver]),
            Buttons([self._suit(offer.suit) for offer in view.offers]),
            *_captioned(self._menu(model.PickerMenu.TARGET, self._targets())),
            small(words("conflict-menu.excess", count=view.excess)) if view.excess else None,
            self._menu(model.PickerMenu.DISCARD, discards, view.excess, view.excess),
            # The summary beneath says what these two hold, so they need no captions.
            self._menu(model.PickerMenu.TEST_CARD, self._cards(playable, [draft.test_card])),
            self._extra_cards(),
            *_captioned(*(self._finer_menus() if view.shows_more else ())),
            lines(warning, *self._summary()),
            self._last_row(
                Button(words.plain("conflict-lock"), lock, Style.SUCCESS if ready else Style.PLAIN),
                Button(words.plain("conflict-more", shown=view.shows_more), more),
                Button(words.plain("conflict-concede"), Concede(*self.on[:3])),
            ),
        ]

    def _laying(self, warning: Markup | None) -> list[Block | None]:
        words, view = self.words, self.view
        if view.actor.state is not ActorState.LAYING:
            turn = [shorten(a.name, _NAME_IN_A_LIST) for a in self.public.those(ActorState.LAYING)]
            return [words("conflict-tests.waiting", names=turn), self._last_row()]
        problem = reason(words, view.problem) if view.problem else None
        return [
            hand_picture(words, view),
            small(join(" ", [words("conflict-tests.help"), self._span()])),
            self._extra_cards(),
            lines(warning, dotted(self._play(self.draft), self._worth()), problem),
            self._last_row(
                Button(
                    words.plain("conflict-lay"), model.Lay(*self.on, view.revision), Style.SUCCESS
                )
            ),
        ]

    def _title(self) -> Markup:
        words, actor, due_at = self.words, self.view.actor, self.public.due_at
        opponents = [
            join(" ", [shorten(other.name, _NAME_IN_A_LIST), boxes(other.boxes)])
            for other in self.view.opponents
        ]
        title = bold(dotted(actor.name, words("conflict-round", round=self.public.round)))
        due = words("conflict-due", when=moment(due_at)) if due_at else None
        return lines(
            join(" ", [title, boxes(actor.boxes)]),
            small(dotted(words("conflict-against", opponents=opponents), due)),
        )

    def _suits(self) -> Iterator[Markup]:
        """Each suit's ranks, and what its button would make of them."""
        words, hand = self.words, self.view.hand
        offers = {} if self.public.face_up else {offer.suit: offer for offer in self.view.offers}
        for suit in Suit:
            ordinary, temporary = (
                join(", ", (str(card.rank) for card in highest_first(cards) if card.suit is suit))
                for cards in (hand.ordinary, hand.temporary)
            )
            extra = temporary and words("conflict-temporary-card", card=temporary)
            if ranks := join(" + ", [ordinary, extra]):
                offer, key = offers.get(suit), f"conflict-offer.{self.public.cards}"
                worth = words(key, value=offer.value, effect=offer.effect) if offer else None
                yield dotted(join(" ", [SUIT_SIGNS[suit], self._suit_name(suit), ranks]), worth)

    def _suit_name(self, suit: Suit) -> str:
        return self.words.name(suit).capitalize()

    def _lesson(self) -> Iterator[Markup]:
        """How to play: in full behind More, and in the first round for what is still to choose."""
        words, draft, more = self.words, self.draft, self.view.shows_more
        if more or (self.public.round == 1 and not self.view.draft_is_locked):
            if more or draft.test_card is None:
                yield small(words(f"conflict-help.{self.public.cards}"))
            for maneuver in Maneuver:
                if more or draft.maneuver in {None, maneuver}:
                    yield small(words(f"conflict-help.{maneuver}"))

    def _summary(self) -> Iterator[Markup | None]:
        words, view, draft = self.words, self.view, self.draft
        if view.locked:
            yield words("conflict-locked", play=self._play(view.locked))
        if draft.test_card:
            choice = dotted(self._play(draft), self._worth())
            if view.draft_is_locked or draft.maneuver is None:
                yield self._worth()
            else:
                yield words("conflict-locked.instead", play=choice) if view.locked else choice
            yield words("conflict-harmless") if view.effect == 0 else None
        if draft.maneuver is None:
            yield small(words("conflict-help.taps"))
        elif view.problem:
            yield reason(words, view.problem)
        elif view.locked:
            late = [
                shorten(a.name, _NAME_IN_A_LIST) for a in self.public.those(ActorState.CHOOSING)
            ]
            waiting = words("conflict-still-choosing", names=late) if late else None
            change = words("conflict-locked.change", changed=not view.draft_is_locked)
            yield small(join(" ", [waiting, change]))
        if view.shows_more:
            yield small(self._span())

    def _span(self) -> Markup:
        return self.words("conflict-suits", count=self.view.suits)

    def _worth(self) -> Markup:
        assert self.draft.test_card is not None
        value = value_of(self.draft.test_card, self.draft.skill)
        final = self.public.cards is CardPlay.SEALED or bool(self.public.face_up)
        return self.words("conflict-worth", value=value, effect=self.view.effect, final=final)

    def _play(self, play: Play | Draft) -> Markup:
        names = {actor.id: shorten(actor.name, _NAME_IN_A_PLAY) for actor in self.public.actors}
        maneuver = play.maneuver and self.words.name(play.maneuver)
        return dotted(
            join(" → ", [maneuver, names.get(play.target or 0)]),
            card_list(self.words, play.cards),
            play.skill.name and f"{shorten(play.skill.name, _NAME_IN_A_PLAY)} {play.skill.value:+}",
            self.words.name(play.kind) if play.kind != self.public.kind else None,
        )

    def _maneuver(self, maneuver: Maneuver) -> Button:
        style = Style.PRIMARY if maneuver is self.draft.maneuver else Style.PLAIN
        return Button(self.words.name(maneuver), model.PickManeuver(*self.on, maneuver), style)

    def _suit(self, suit: Suit) -> Button:
        style = Style.PRIMARY if suit is self.draft.suit else Style.PLAIN
        return Button(self._suit_name(suit), model.PickSuit(*self.on, suit), style)

    def _last_row(self, *buttons: Button) -> Buttons:
        row: list[Button | Link] = [*buttons, channel_link(self.words, self.public)]
        if self.view.actor.borrowed:
            row.append(Button(self.words.plain("conflict-hand-over"), HandOver(*self.on[:3])))
        return Buttons(row)

    def _extra_cards(self) -> Menu | None:
        choices = self._cards(self.view.addable, self.draft.extra_cards)
        return self._menu(model.PickerMenu.EXTRA_CARDS, choices, 0, len(choices))

    def _finer_menus(self) -> tuple[Menu | None, ...]:
        skills = self._menu(model.PickerMenu.SKILL, self._skills())
        return skills, self._menu(model.PickerMenu.KIND, self._kinds())

    def _menu(
        self, menu: model.PickerMenu, choices: Sequence[Choice], least: int = 1, most: int = 1
    ) -> Menu | None:
        placeholder = self.words.plain(f"conflict-menu.{menu}")
        control = model.Pick(*self.on, menu)
        return Menu(placeholder, control, choices, least, most) if most else None

    def _cards(self, cards: Iterable[Card], chosen: Collection[Card | None]) -> list[Choice]:
        mark, temporary = self.words.plain("conflict-menu.temporary"), self.view.hand.temporary
        return [
            Choice(
                card_name(self.words, card),
                card.id,
                mark if card in temporary else None,
                card in chosen,
            )
            for card in cards
        ]

    def _targets(self) -> list[Choice]:
        opponents = self.view.opponents
        return [
            Choice(other.name, str(other.id), boxes(other.boxes), other.id == self.draft.target)
            for other in (opponents if len(opponents) > 1 else ())
        ]

    def _kinds(self) -> list[Choice]:
        return [
            Choice(self.words.name(kind), kind.value, chosen=kind is self.draft.kind)
            for kind in ConflictKind
        ]

    def _skills(self) -> list[Choice]:
        words, skills = self.words, self.view.skills
        starts = range(0, len(skills), _SKILLS_A_PAGE)
        start = starts[self.view.skill_page % len(starts)]
        choices = [
            Choice(
                skill.name or words.plain("tarot-no-skill"),
                str(position),
                words.plain("tarot-skill-worth", value=skill.value, knowledge=skill.knowledge),
                skill == self.draft.skill,
            )
            for position, skill in enumerate(skills)
            if start <= position < start + _SKILLS_A_PAGE or skill == self.draft.skill
        ]
        if len(starts) > 1:
            choices.append(Choice(words.plain("conflict-menu.more"), model.MORE_SKILLS))
        return choices if len(skills) > 1 else []

    def _actors(self) -> Menu | None:
        own, shown = self.view.own, self.view.actor
        choices = [Choice(a.name, str(a.id), self.words.name(a.state), a == shown) for a in own]
        menu = Menu(
            self.words.plain("conflict-menu.actor"), model.SwitchActor(*self.on[:2]), choices
        )
        return menu if len(own) > 1 else None
