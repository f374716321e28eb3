"""A hand, and the controls that make a play of it. In a duel it is under 520 px high on a phone."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from bot.cogs.tarot.conflict.model import HandOver
from bot.cogs.tarot.hand import model
from bot.cogs.tarot.pictures import hand_picture
from bot.cogs.tarot.verdict.model import Concede
from bot.cogs.tarot.views import ActorState, BoardView, PickerView
from bot.cogs.tarot.wording import (
    SUIT_SIGNS,
    boxes,
    card_list,
    card_name,
    channel_link,
    dotted,
    venue_name,
)
from bot.text.markup import Markup, bold, italic, join, lines, moment, shorten, small
from bot.text.words import Words
from bot.ui.message import MAX_CHOICES, Block, Button, Buttons, Choice, Menu, Style
from bot.ui.notices import reason
from rules.tarot.card_play import CardPlay
from rules.tarot.cards import Card, Suit, highest_first, value_of
from rules.tarot.conflict import ConflictKind, Maneuver, Play
from rules.tarot.plays import Draft

_SKILLS_A_PAGE = MAX_CHOICES - 2  # Beside the chosen one and the way to the next page.
_NAME_IN_A_PLAY = 24
_NAME_IN_A_LIST = 20
_CARDS_BY_NAME = 3
_CARDS_IN_A_MENU = 4


def _captioned(menu: Menu | None) -> Iterator[Block]:
    """Discord hides a menu's placeholder once something is chosen in it, so it moves above."""
    if menu:
        if any(choice.chosen for choice in menu.choices):
            yield small(menu.placeholder)
        yield menu


def _signs(cards: Collection[Card]) -> Markup:
    """Many cards in little room, as each suit's sign and ranks."""
    suits = dict.fromkeys(card.suit for card in cards)
    return join(" ", (f"{SUIT_SIGNS[suit]} {_ranks(cards, suit)}" for suit in suits))


def _ranks(cards: Iterable[Card], suit: Suit) -> Markup:
    return join(", ", (str(card.rank) for card in cards if card.suit is suit))


class Picker:
    def __init__(self, words: Words, public: BoardView, view: PickerView) -> None:
        self.words, self.public, self.view, self.draft = words, public, view, view.draft
        self.on = public.table_id, public.conflict_id, view.actor.id, public.round

    def blocks(self, outdated: bool) -> list[Block | None]:
        page = self._finer if self.view.shows_more else self._choosing
        warning = self.words("conflict-outdated") if outdated else self._warning()
        return [self._actors(), *(self._laying if self.public.face_up else page)(warning)]

    def _choosing(self, warning: Markup | None) -> list[Block | None]:
        """A warning, a locked play or a long summary takes the room of the picture."""
        words, view = self.words, self.view
        is_long = self.draft.test_card and (view.excess or view.hand.temporary)
        return [
            lines(self._title(), *self._suits()),
            None if warning or view.locked or is_long else hand_picture(words, view),
            # On a phone the maneuvers wrap, and the link takes the room that is left over.
            Buttons([*map(self._maneuver, Maneuver), channel_link(words, self.public)]),
            Buttons([self._suit(offer.suit) for offer in view.offers]),
            *_captioned(self._menu(model.PickerMenu.TARGET, self._targets())),
            lines(*map(small, filter(None, [*self._summary(), warning or self._advice()]))),
            Buttons([*self._lock_and_turn(), self._concede(), *self._hand_over()]),
        ]

    def _finer(self, warning: Markup | None) -> list[Block | None]:
        """Behind More. What is chosen in a menu says which menu it is."""
        words, view, draft = self.words, self.view, self.draft
        playable = view.hand.without(draft.discards).cards
        ordinary = [card for card in view.hand.cards if card in view.hand.ordinary]
        discards = self._cards(ordinary, draft.discards)
        rules = Button(words.plain("conflict-help"), model.ShowRules())
        chosen = draft.test_card and dotted(self._play(draft), self._worth())
        advice = None if draft.extra_cards else self._span()
        return [
            lines(self._name(), small(venue_name(self.public.venue))),
            self._menu(model.PickerMenu.TEST_CARD, self._cards(playable, [draft.test_card])),
            self._extra_cards(),
            self._menu(model.PickerMenu.DISCARD, discards, view.excess, view.excess),
            self._menu(model.PickerMenu.SKILL, self._skills()),
            self._menu(model.PickerMenu.KIND, self._kinds()),
            lines(*map(small, filter(None, [chosen, warning or advice]))),
            Buttons([*self._lock_and_turn(), rules]),
        ]

    def _laying(self, warning: Markup | None) -> list[Block | None]:
        words, view = self.words, self.view
        top = lines(self._title(), *self._face_up(), small(_signs(highest_first(view.hand.cards))))
        if view.actor.state is not ActorState.LAYING:
            turn = [shorten(a.name, _NAME_IN_A_LIST) for a in self.public.those(ActorState.LAYING)]
            waiting = words("conflict-tests.waiting", names=turn)
            return [top, waiting, Buttons([channel_link(words, self.public), *self._hand_over()])]
        lay = Button(words.plain("conflict-lay"), model.Lay(*self.on, view.revision), Style.SUCCESS)
        return [
            top,
            None if warning else hand_picture(words, view),
            small(words("conflict-tests.help")),
            self._extra_cards(),
            lines(self._worth(), warning and small(warning)),
            Buttons([lay, *self._hand_over()]),
        ]

    def _title(self) -> Markup:
        words, due_at = self.words, self.public.due_at
        opponents = [
            join(" ", [shorten(other.name, _NAME_IN_A_LIST), boxes(other.boxes)])
            for other in self.view.opponents
        ]
        due = join(" ", ["⏳", moment(due_at)]) if due_at else None
        return lines(
            self._name(), small(dotted(words("conflict-against", opponents=opponents), due))
        )

    def _name(self) -> Markup:
        actor, round = self.view.actor, self.words("conflict-round", round=self.public.round)
        return join(" ", [bold(dotted(actor.name, round)), boxes(actor.boxes)])

    def _face_up(self) -> Iterator[Markup]:
        names = self._names(_NAME_IN_A_LIST)
        yield bold(self.words("conflict-tests", round=self.public.round))
        for test in self.public.face_up:
            facts = {"maneuver": test.maneuver, "value": test.value, "effect": test.effect}
            play = self.words("conflict-play", target=names[test.target], **facts)
            yield small(dotted(bold(names[test.actor]), play, _signs(test.cards)))

    def _suits(self) -> Iterator[Markup]:
        """Each suit's ranks, and what its button would make of them."""
        words, hand = self.words, self.view.hand
        offers = {offer.suit: offer for offer in self.view.offers}
        for suit in Suit:
            ordinary, temporary = (
                _ranks(highest_first(cards), suit) for cards in (hand.ordinary, hand.temporary)
            )
            if ranks := join(" ", [ordinary, temporary and italic(f"(+{temporary})")]):
                offer, key = offers.get(suit), f"conflict-offer.{self.public.cards}"
                worth = words(key, value=offer.value, effect=offer.effect) if offer else None
                yield small(
                    dotted(join(" ", [SUIT_SIGNS[suit], self._suit_name(suit), ranks]), worth)
                )

    def _suit_name(self, suit: Suit) -> str:
        return self.words.name(suit).capitalize()

    def _summary(self) -> Iterator[Markup]:
        words, view, draft = self.words, self.view, self.draft
        if view.locked:
            worth = self._worth() if view.draft_is_locked else None
            yield words("conflict-locked", play=dotted(self._play(view.locked), worth))
        if draft.test_card and not view.draft_is_locked:
            choice = dotted(self._play(draft), self._worth())
            yield words("conflict-locked.instead", play=choice) if view.locked else choice

    def _warning(self) -> Markup | None:
        view, draft = self.view, self.draft
        if draft.maneuver is None or draft.test_card is None:
            return None
        if view.problem:
            return reason(self.words, view.problem)
        return self.words("conflict-harmless") if view.effect == 0 else None

    def _advice(self) -> Markup | None:
        """What is left to do. Until a card is chosen there is room to say what a tap means."""
        words, view, draft = self.words, self.view, self.draft
        if view.draft_is_locked:
            late = [
                shorten(a.name, _NAME_IN_A_LIST) for a in self.public.those(ActorState.CHOOSING)
            ]
            waiting = words("conflict-still-choosing", names=late) if late else None
            change = words("conflict-locked.change") if self.public.round == 1 else None
            return join(" ", [waiting, change])
        if draft.test_card:
            return None if draft.maneuver else words("conflict-help.maneuver")
        if draft.maneuver:
            return words(f"conflict-help.{draft.maneuver}")
        lesson = words("conflict-help.value") if self.public.round == 1 else None
        return join(" ", [words("conflict-help.taps"), lesson])

    def _span(self) -> Markup:
        return self.words("conflict-suits", count=self.view.suits)

    def _worth(self) -> Markup:
        assert self.draft.test_card is not None
        value = value_of(self.draft.test_card, self.draft.skill)
        final = self.public.cards is CardPlay.SEALED or bool(self.public.face_up)
        return self.words("conflict-worth", value=value, effect=self.view.effect, final=final)

    def _play(self, play: Play | Draft) -> Markup:
        words = self.words
        target = self._names(_NAME_IN_A_PLAY).get(play.target or 0)
        is_short = len(play.cards) + 2 * len(play.discards) <= _CARDS_BY_NAME
        return dotted(
            play.maneuver and join(" → ", [words.name(play.maneuver), target]),
            card_list(words, play.cards) if is_short else _signs(play.cards),
            words.name(play.kind) if play.kind != self.public.kind else None,
            words("conflict-discarding", cards=_signs(play.discards)) if play.discards else None,
        )

    def _names(self, length: int) -> dict[int, str]:
        return {actor.id: shorten(actor.name, length) for actor in self.public.actors}

    def _lock_and_turn(self) -> list[Button]:
        words, view = self.words, self.view
        style = Style.PLAIN if view.problem or view.draft_is_locked else Style.SUCCESS
        lock = Button(words.plain("conflict-lock"), model.LockIn(*self.on, view.revision), style)
        more = not view.shows_more
        return [
            lock,
            Button(words.plain("conflict-more", shown=not more), model.ShowMore(*self.on, more)),
        ]

    def _concede(self) -> Button:
        return Button(self.words.plain("conflict-concede"), Concede(*self.on[:3]))

    def _hand_over(self) -> list[Button]:
        hand_over = Button(self.words.plain("conflict-hand-over"), HandOver(*self.on[:3]))
        return [hand_over] if self.view.actor.borrowed else []

    def _maneuver(self, maneuver: Maneuver) -> Button:
        style = Style.PRIMARY if maneuver is self.draft.maneuver else Style.PLAIN
        return Button(self.words.name(maneuver), model.PickManeuver(*self.on, maneuver), style)

    def _suit(self, suit: Suit) -> Button:
        style = Style.PRIMARY if suit is self.draft.suit else Style.PLAIN
        return Button(self._suit_name(suit), model.PickSuit(*self.on, suit), style)

    def _extra_cards(self) -> Menu | None:
        """Each chosen card makes the menu higher, so with many it starts empty."""
        extra = self.draft.extra_cards
        choices = self._cards(self.view.addable, extra if len(extra) <= _CARDS_IN_A_MENU else ())
        return self._menu(model.PickerMenu.EXTRA_CARDS, choices, 0, len(choices))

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
