"""A table that never stops asking face-down questions, and what must hold for it after any kill."""

import asyncio
import itertools
from collections import Counter, defaultdict

from bot.cogs.facedown.actions import POLLS
from bot.documents import load
from tests.support.loopback.payloads import controls, plain
from tests.support.loopback.table import Table
from tests.tools.soak.audit import require


class Questioners(Table):
    def __init__(self, discord, server, random):
        super().__init__(discord, server)
        self.sent = defaultdict(list)  # Each answer's text and exchange, by question and user.
        self._random = random
        self._numbers = itertools.count()

    async def play(self):
        players = f"<@{self.alice.id}> <@{self.bob.id}>"
        unfinished = [message for message in self.messages if "Reveal now" in controls(message)]
        for asked in unfinished[-1:]:
            await self.answer_all(asked)
        while True:
            question = f"question-{next(self._numbers)}"
            await self.answer_all(
                await self.discord.run(self.gm, "facedown", question=question, players=players)
            )

    async def answer_all(self, asked):
        """Alice may change her mind, and the GM may race the last answer."""
        asked = dict(asked)
        await self._answer(self.alice, asked)
        racing = [self._answer(self.bob, asked)]
        if self._random.random() < 0.3:
            racing.append(self._answer(self.alice, asked))
        if self._random.random() < 0.3:
            racing.append(self._reveal(asked))
        await asyncio.gather(*racing)

    async def _reveal(self, asked):
        told = await self.discord.tap(self.gm, asked, "Reveal now")
        if "Reveal without them" in controls(told):
            await self.discord.tap(self.gm, told, "Reveal without them")

    async def _answer(self, member, asked):
        asked = dict(asked)  # A tap can redraw it, while the others still see their buttons.
        form = await self.discord.tap(member, asked, "Choose")
        if "custom_id" in form:
            text = f"secret-{next(self._numbers)}."
            exchange = await self.discord.submit(member, asked, form, **{"pick-1": text})
            self.sent[plain(asked).splitlines()[0], member.id].append((text, exchange))
            await exchange.done()

    def audit(self, rows):
        log, records, posts = (
            [row for row in rows[name] if row.table_id == self.server]
            for name in ("log", "records", "posts")
        )
        polls = {r.id: load(POLLS.kind, r.state).round for r in records if r.type == POLLS.tag}
        self._answers_are_kept({round.terms.question: round for round in polls.values()})
        revealed = {poll: round for poll, round in polls.items() if round.revealed}
        self._each_is_revealed_once(log, revealed.values())
        waiting = {post.content["poll"] for post in posts if post.type == "facedown-reveal"}
        for poll, round in revealed.items():
            self._reveal_is_posted(round, poll in waiting)
        self._nothing_else_shows(log, revealed.values())
        return Counter({"face-down reveals": len(revealed)})

    def _answers_are_kept(self, rounds):
        for (question, user_id), sent in self.sent.items():
            confirmed = [
                at
                for at, (text, exchange) in enumerate(sent)
                if exchange.shown and f"Your answer: {text}" in plain(exchange.shown)
            ]
            if confirmed:
                since = [(text,) for text, _ in sent[confirmed[-1] :]]
                require(rounds[question].picks_of(user_id) in since, "lost: a confirmed answer")
        for round in rounds.values():
            require(round.revealed or not round.is_complete, "half applied: the last answer")

    def _each_is_revealed_once(self, log, revealed):
        questions = [e.event["question"] for e in log if e.type == "facedown.reveal"]
        answers = [tuple(e.event["picked"]) for e in log if e.type == "facedown.answer"]
        require(
            sorted(questions) == sorted(round.terms.question for round in revealed)
            and sorted(answers) == sorted(a.picked for round in revealed for a in round.answers),
            "a question was not revealed just once",
        )

    def _reveal_is_posted(self, round, is_waiting):
        title = f"{round.terms.question}\nFace up"
        posted = [text for text in map(plain, self.messages) if text.startswith(title)]
        require(len(posted) <= 1, "a face-down reveal came twice")
        require(posted or is_waiting, "lost: a face-down reveal")
        whole = all(answer.picked[0] in text for text in posted for answer in round.answers)
        require(whole, "a face-down reveal lacks an answer")

    def _nothing_else_shows(self, log, revealed):
        public = "\n".join([*map(plain, self.messages), *(str(entry.event) for entry in log)])
        face_up = {answer.picked[0] for round in revealed for answer in round.answers}
        secret = {text for sent in self.sent.values() for text, _ in sent} - face_up
        require(not any(text in public for text in secret), "leaked: a face-down answer")
