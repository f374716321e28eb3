"""One table for all that is waited for, filled from what each feature kept for itself."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

from storage import documents
from storage.columns import Instant, Json, Serial

revision = "0008"
down_revision = "0007"

_TIMERS = """type IN ('facedown-half-time', 'facedown-deadline', 'tarot-half-time',
    'tarot-deadline', 'vaesen.call-due', 'd10.call-due')"""
_RETIRED = "type IN ('session-hold', 'channel-hold', 'vaesen.owing', 'vaesen.opposing')"
_WAITING = """type IN ('fight', 'facedown', 'vaesen.roll', 'vaesen.hurt', 'vaesen.contest',
    'vaesen.call', 'vaesen.recovery', 'd10.call', 'd10.contest')"""
_PLACE = sa.text(
    "SELECT coalesce(home_id, channel_id), in_private_thread FROM log"
    " WHERE table_id = :table AND channel_id = :channel ORDER BY id DESC LIMIT 1"
)
# A step, the character who must take it, and their opponent.
Step = tuple[str, int | None, int | None]


def upgrade() -> None:
    op.add_column("records", sa.Column("lapses_with", sa.BigInteger))
    waits, db = _create(), op.get_bind()
    for table_id in db.scalars(sa.text("SELECT id FROM tables ORDER BY id")).all():
        if rows := _Table(db, table_id).waits():
            db.execute(sa.insert(waits), rows)
    _convert_posts(db)
    db.execute(sa.text(f"DELETE FROM records WHERE {_RETIRED}"))


class _Table:
    def __init__(self, db: sa.Connection, table_id: int) -> None:
        self.db, self.id, self.here = db, table_id, f"table_id = {table_id}"
        self.npcs: dict[int | None, bool] = dict(
            db.execute(sa.text(f"SELECT id, npc FROM characters WHERE {self.here}")).all()
        )
        self.records = list(documents.read(db, "records", "state", f"{self.here} AND {_WAITING}"))
        self.states = {row.id: state for row, state in self.records}
        retired = [
            state
            for _, state in documents.read(db, "records", "state", f"{self.here} AND {_RETIRED}")
        ]
        self.owing = {each for state in retired for each in state.get("rolls", ())}
        self.opposing = {state.get("roll") for state in retired}
        self.places = {
            state["place"]["channel_id"]: state["place"] for state in retired if "place" in state
        }

    def waits(self) -> list[dict[str, Any]]:
        found: list[dict[str, Any]] = []
        for row, state in self.records:
            with suppress(LookupError, TypeError):  # A damaged row is left as it is.
                found += self._of_record(row, state)
        for row, state in documents.read(self.db, "conflicts", "state", self.here):
            with suppress(LookupError, TypeError):
                self.places[row.channel_id] = state["venue"]["place"]
                if row.ended_at is None:  # Its next move says whom it waits for.
                    wait = self._wait(row, ("tarot-play", None, None), state.get("due_at"))
                    found.append(wait | {"conflict_id": row.id, "holds_session": True})
            documents.write(
                self.db, "conflicts", row.id, "state", _without(state, "reminded", "was_held")
            )
        return found

    def _of_record(self, row: Any, state: Json) -> Iterator[dict[str, Any]]:
        if row.type == "d10.call":
            state = state["call"] | {"due_at": state.get("due")}
        if row.type in {"d10.call", "facedown", "vaesen.hurt"}:
            documents.write(
                self.db, "records", row.id, "state", _without(state, "reminded", "earlier")
            )
        due_at = None if state.get("overdue") else state.get("due_at")
        for step in self._steps(row, state):
            if step[1] is None or step[1] in self.npcs:
                is_cost = step[0] in {
                    "vaesen-accept",
                    "vaesen-pay",
                    "vaesen-blind-cost",
                    "vaesen-recover",
                }
                hidden = state.get("plan", {}).get("visibility", "public") != "public"
                yield self._wait(row, step, due_at) | {
                    "record_id": row.id,
                    "secret": is_cost and bool(hidden or self.npcs[step[1]]),
                    "holds_session": row.type == "fight" or due_at is not None,
                }

    def _steps(self, row: Any, state: Json) -> list[Step]:
        match row.type:
            case "fight":
                return [("fight-turn", None, None)]
            case "facedown" if not state["round"]["revealed"]:
                return [("facedown-answer", None, None)]
            case "vaesen.roll":
                return self._of_roll(row, state)
            case "vaesen.hurt" if state["owed"] and not state["taken_back"]:
                return [("vaesen-harm", state["victim"], None)]
            case "vaesen.contest" if not state["rolls"] and not state["closed"]:
                return [("vaesen-oppose", state["opponent"], state["challenger"])]
            case "vaesen.recovery" if state["picked"] is None:
                return [("vaesen-recover", row.character_id, None)]
            case "vaesen.call" | "d10.call" if not state["closed"]:
                return _of_call(row.type.replace(".", "-"), state)
            case "d10.contest":
                return _of_d10_contest(state)
        return []

    def _of_roll(self, row: Any, state: Json) -> list[Step]:
        attempt, own = state["attempt"], row.character_id
        if attack := state.get("attack"):
            answer, target = self.states.get(attack["answer"]), state["plan"]["at"]
            if attack["blow"] or _successes(attempt) <= (
                _successes(answer["attempt"]) if answer else 0
            ):
                return []
            answered = attack["taken"] or (answer and _is_final(answer["attempt"]))
            return [("vaesen-strike", own, target) if answered else ("vaesen-answer", target, own)]
        if row.id in self.owing and _owes(attempt):
            step = "vaesen-pay" if _is_final(attempt) else "vaesen-accept"
            return [
                ("vaesen-blind-cost" if state["plan"]["visibility"] == "blind" else step, own, None)
            ]
        stands = row.id in self.opposing and not _is_final(attempt)
        return [("vaesen-stand", own, None)] if stands else []

    def _wait(self, row: Any, step: Step, due_at: str | None) -> dict[str, Any]:
        if row.channel_id not in self.places:
            logged = self.db.execute(_PLACE, {"table": self.id, "channel": row.channel_id}).first()
            home_id, private = logged or (row.channel_id, False)
            self.places[row.channel_id] = {"home_id": home_id, "private": bool(private)}
        return {
            **dict(zip(("step", "character_id", "opponent_id"), step, strict=True)),
            **dict.fromkeys(["record_id", "conflict_id"]),
            "table_id": self.id,
            "secret": False,
            "channel_id": row.channel_id,
            "home_id": self.places[row.channel_id]["home_id"],
            "in_private_thread": self.places[row.channel_id].get("private", False),
            "since": _since(self.db, self.id),
            "due_at": datetime.fromisoformat(due_at) if due_at else None,
        }


def _since(db: sa.Connection, table_id: int) -> datetime:
    """No record says when it was made, so the table's last entry stands in."""
    last = "SELECT at FROM log WHERE table_id = :table ORDER BY id DESC LIMIT 1"
    return datetime.fromtimestamp((db.scalar(sa.text(last), {"table": table_id}) or 0) / 1000, UTC)


def _of_call(step: str, call: Json) -> list[Step]:
    answered = {reply["character"] for reply in call.get("replies", ())}
    if (group := call.get("group")) and group["rollers"]:
        answered = {*group["rollers"], *group["helpers"]}
    return [(step, each, None) for each in call.get("who") or [None] if each not in answered]


def _of_d10_contest(contest: Json) -> list[Step]:
    challenger, opponent = contest["challenger"], contest["opponent"]
    if contest["answer"] is None and not contest["yielded"]:
        return [("d10-defend" if contest["attack"] else "d10-oppose", opponent, challenger)]
    hits = [
        each for each in contest["totals"] if contest["yielded"] or each >= contest["answer_total"]
    ]
    strikes = contest["attack"] and len(hits) > len(contest["damage"])
    return [("d10-damage", challenger, opponent)] if strikes else []


def _successes(attempt: Json) -> int:
    return int(
        (attempt["roll"]["pushed"] or attempt["roll"]["first"]).count(6) + attempt["received"]
    )


def _is_final(attempt: Json) -> bool:
    roll = attempt["roll"]
    return bool(attempt["stood"] or roll["pushed"] or set(roll["first"]) <= {6})


def _owes(attempt: Json) -> bool:
    failed = _successes(attempt) < attempt["needed"]
    debts = {
        "danger": failed and attempt["risk"] != "none",
        "out": attempt["out"] == "condition",
        "fear": failed and attempt.get("fear"),
    }
    return any(owed for debt, owed in debts.items() if debt not in attempt["paid"])


def _without(state: Json, *keys: str) -> Json:
    return {key: value for key, value in state.items() if key not in keys}


def _convert_posts(db: sa.Connection) -> None:
    """A deadline had two timers. Its reminder now sets the second itself."""
    converted = set()
    for row, post in documents.read(db, "posts", "content", _TIMERS):
        kind = "conflict" if "conflict" in post else "record"
        subject_id = int(row.lane.split(":")[1])
        due = sa.text(f"SELECT due_at FROM waits WHERE {kind}_id = {subject_id}").columns(
            due_at=Instant
        )
        if row.lane not in converted and (due_at := db.scalar(due)):
            converted.add(row.lane)
            timer = {
                "subject_id": subject_id,
                "conflict": kind == "conflict",
                "due_at": post.get("due_at", due_at.isoformat()),
                "half_time": row.type.endswith("half-time"),
            }
            lane = f"timer:{subject_id}:wait-{kind}"
            documents.write(db, "posts", row.id, "content", timer, type="wait-timer", lane=lane)
    db.execute(sa.text(f"DELETE FROM posts WHERE {_TIMERS}"))
    for row, post in documents.read(db, "posts", "content", "type LIKE '%.call-overdue'"):
        chase = post | {"game": row.type.partition(".")[0], "overdue": True}
        documents.write(db, "posts", row.id, "content", chase, type="call-chase")


def _create() -> sa.Table:
    def key(name: str, parent: str, *, nullable: bool = True) -> sa.Column[int]:
        target = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
        return sa.Column(name, sa.BigInteger, target, nullable=nullable)

    waits = op.create_table(
        "waits",
        sa.Column("id", Serial, primary_key=True),
        key("table_id", "tables", nullable=False),
        key("record_id", "records"),
        key("conflict_id", "conflicts"),
        sa.Column("step", sa.Text, nullable=False),
        key("character_id", "characters"),
        sa.Column("opponent_id", sa.BigInteger),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("secret", sa.Boolean, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("home_id", sa.BigInteger, nullable=False),
        sa.Column("in_private_thread", sa.Boolean, nullable=False),
        sa.Column("since", Instant, nullable=False),
        sa.Column("due_at", Instant),
        sa.Column("holds_session", sa.Boolean, nullable=False),
        sa.Column("lapses_with", sa.BigInteger),
        sqlite_autoincrement=True,
    )
    op.create_index("waits_by_table", "waits", ["table_id", "channel_id"])
    for name in "record", "conflict", "character":
        op.create_index(f"waits_by_{name}", "waits", [f"{name}_id"])
    return waits
