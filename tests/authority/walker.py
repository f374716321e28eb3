"""Making one attempt as one person, seeing all that came of it, and putting the world back."""

import re
from dataclasses import dataclass

import simcord
from sqlalchemy import text

from bot.demo import simulation
from bot.demo.seen import Answer, SeenMessage
from bot.wire.admission import Admission
from storage import schema
from tests.authority.world import HANDS, NPC_LIFE
from tests.rules.tarot.table import cards
from tests.support.checks import BOOKKEEPING, column_names, is_refusal
from tests.support.conflicts import named

MEMBERS = {"gm", "alice", "bob", "carol", "stranger"}
# The GMs of another server, and of another table on this one.
OUTSIDERS = "foreigner", "neighbour"


def _hand(written):
    return "|".join([*named(written), *(rf"{card.id}\b" for card in cards(written))])


SECRETS = {
    "|".join([r"Zq\w+", *(rf"\b(?:{n}|{n:,})\b" for n in (NPC_LIFE, NPC_LIFE - 2))]): {"gm"},
    r"Wq\w+": {"gm", "alice"},
    r"Yq\w+": {"alice"},
    r"Hq\w+": {"gm", "alice", "carol"},
    r"Astrid|Birger|Fencer|Troll|Own[a-z]{4,}": MEMBERS,
    r"The Society": {*MEMBERS, "neighbour"},
    r"Nachbar": {"neighbour"},
}
CARDS = {_hand(written): {holder} for holder, written in HANDS.items()}


@dataclass
class Outcome:
    refused: bool
    # Each text that was sent, with who can read it.
    shown: list[tuple[str, set[str]]]
    before: dict
    after: dict

    @property
    def changed(self):
        return self.after != self.before

    def read_by(self, name):
        return [said for said, readers in self.shown if name in readers]

    def leaks(self, typed="", *, cards_too=True):
        """A secret that someone typed themselves may be said back to them."""
        return [
            f"{sorted(readers - knowers)} can read {secret!r} in {said[:200]!r}"
            for pattern, knowers in (SECRETS | (CARDS if cards_too else {})).items()
            for said, readers in self.shown
            if readers - knowers
            for secret in set(re.findall(pattern, said))
            if secret not in typed or len(readers) > 1
        ]

    def trespasses(self, user_id, shares):
        """Rows that were there before and were changed, though they are not the user's."""
        own = {row.id for row in self.before["characters"] if row.owner_id == user_id}

        def is_theirs(table, row):
            character = row.get("id" if table == "characters" else "character_id")
            shared = (table, row.get("id")) in shares
            return character in own or row.get("user_id") == user_id or shared

        return [
            f"changed {table} {row[:4]}"
            for table, rows in self.before.items()
            for row in rows - self.after[table]
            if not is_theirs(table, row._mapping)
        ]

    def reached(self, server_id):
        """Whether anything changed on a server."""
        return any(
            row._mapping.get("id" if table == "tables" else "table_id", server_id) == server_id
            for table, rows in self.before.items()
            if table not in {"seats", "appearances"}  # They have no server of their own.
            for row in rows ^ self.after[table]
        )


class Walker:
    def __init__(self, world, dice):
        self.world, self.dice, self.stage = world, dice, world.stage
        self.database = self.stage.client.tables.database
        self._carriers = {}

    async def keep(self):
        """Take the world as it is now for the one to go back to."""
        self.start = self.latest = await self.database.read(_rows)

    async def suggestions(self, actor, command, option, others):
        """As an outcome, with the choices as all that is shown."""
        choices = await self.person(actor).suggestions(command, option, **others)
        return Outcome(False, [("\n".join(choices), {actor})], self.start, self.start)

    async def rewind(self):
        if self.latest != self.start:
            await self.database.write(lambda db: _restore(db, self.start))
            self.latest = self.start
        else:
            # Or the next attempt would redraw what this one showed.
            await self.database.write(
                lambda db: db.execute(schema.messages.delete()), durable=False
            )

    def person(self, actor, room="table"):
        """In the attempt's channel if they can be, and otherwise where they usually are."""
        name = actor.removesuffix(" by DM")
        person = self.world.people[name]
        may_enter = name not in OUTSIDERS and (room != "hidden" or name in SECRETS[r"Hq\w+"])
        return person.at(self.world.channels[room]) if may_enter else person

    async def attempt(self, actor, attempt, *, publicly=False, rewind=True):
        """None, if Discord would not let them try. `publicly` is from an open message."""
        person, by_dm = self.person(actor, attempt.room), actor.endswith("DM")
        self.stage.client.admission = Admission()  # The walk is faster than anyone may be.
        needs_carrier = attempt.is_control and not attempt.from_command
        carrier = await self._carrier(person, by_dm, publicly) if needs_carrier else None
        self.dice.seed(1)
        old = {message.id: message.components for message in self._messages()}
        answer = await self._send(person, by_dm, attempt, carrier)
        if answer is None:
            return None
        while attempt.asks and "dismiss" in (each["custom_id"] for each in answer.buttons.values()):
            answer = await person.tap(answer, next(iter(answer.buttons)))
        touched = [m for m in self._messages() if old.get(m.id) is not m.components]
        shown = [
            (_everything_in(SeenMessage(self.stage.env, m)), self._readers(m)) for m in touched
        ]
        if answer.result.modal:
            form = re.sub(r"~\d+", "", str(answer.result.modal))  # Each opening has its own id.
            shown.append((form, {actor.removesuffix(" by DM")}))
        # A message that is out of date is redrawn first, and the answer follows.
        refused = not answer.result.modal and is_refusal([answer, *answer.followups][-1])
        before, self.latest = self.latest, await self.database.read(_rows)
        outcome = Outcome(refused, shown, before, self.latest)
        for message in touched:
            if message.id not in old:
                del self.stage.env.backend.messages[message.channel_id][message.id]
        if rewind:
            await self.rewind()
        return outcome

    async def _send(self, person, by_dm, attempt, carrier):
        if not attempt.is_control:
            try:
                return await (person.run_in_dm if by_dm else person.run)(
                    attempt.name, **attempt.options
                )
            except simcord.SetupError:
                if by_dm or person.channel.guild.id != self.stage.server.id:
                    return None
                raise
        if attempt.form is None:
            return await person.use(carrier, attempt.custom_id, attempt.values)
        actor, channel = (
            (person.user, person.user.dm_channel) if by_dm else (person.member, person.channel)
        )
        opened_from = carrier.message if carrier else None
        result = await simulation.submit_form(
            actor, channel, attempt.custom_id, attempt.form, opened_from
        )
        return Answer(self.stage.env, result)

    async def _carrier(self, person, by_dm, publicly):
        """Some message of the bot's, for a control to be sent from."""
        key = person.id, None if by_dm else person.channel.id, publicly
        if key not in self._carriers:
            run = person.run_in_dm if by_dm else person.run
            self._carriers[key] = (
                await run("odds vaesen", dice=1, public=True)
                if publicly
                else await run("privacy show")
            )
        return self._carriers[key]

    def _messages(self):
        return [m for channel in self.stage.env.backend.messages.values() for m in channel.values()]

    def _readers(self, message):
        people = self.world.people
        if outside := {n for n in OUTSIDERS if people[n].channel.id == message.channel_id}:
            return outside
        by_dm = {n for n, p in people.items() if p.user.dm_channel.id == message.channel_id}
        hidden = message.channel_id == self.world.channels["hidden"].id
        present = by_dm or (SECRETS[r"Hq\w+"] if hidden else MEMBERS)
        return {name for name in present if message.visible_to(people[name].id)}


def _everything_in(seen):
    options = [o for menu in seen.menus.values() for o in menu["options"]]
    files = [
        content.decode(errors="ignore")
        for name, content in seen.files.items()
        if ".png" not in name
    ]
    return "\n".join([repr(seen), *map(str, options), *seen.pictures, *files])


def _restore(db, state):
    forms = db.exec_driver_sql("SELECT * FROM forms").all()
    db.execute(text("DELETE FROM tables"))
    for table, rows in (state | {"forms": forms}).items():
        if rows := [dict(row._mapping) for row in rows]:
            columns, values = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
            db.execute(text(f"INSERT INTO {table} ({columns}) VALUES ({values})"), rows)


def _rows(db):
    return {
        table.name: frozenset(
            db.exec_driver_sql(f"SELECT {', '.join(column_names(table))} FROM {table.name}")
        )
        for table in schema.metadata.sorted_tables
        if table.name not in BOOKKEEPING
    }
