"""Spoiling a copy of what is stored, to show that each check of waits, pace and headquarters fails.

A sabotage is caught by whichever check comes first, so sabotages cannot show that of the others.
"""

from collections import Counter
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from tests.tools.soak.audit import Broken
from tests.tools.soak.headquarters import Builders
from tests.tools.soak.pace import Dawdlers
from tests.tools.soak.waits import audit_waits

NEVER = datetime(2200, 1, 1, tzinfo=UTC)


def dropped(row):
    return []


def doubled(row):
    return [row, row]


def altered(**columns):
    return lambda row: [SimpleNamespace(**row._asdict() | columns)]


def rewritten(column, **keys):
    return lambda row: altered(**{column: getattr(row, column) | keys})(row)


def postponed(row):
    return altered(due_at=row.due_at and row.due_at + timedelta(seconds=1))(row)


def for_one_less(row):
    return rewritten("event", paid=row.event["paid"] - 1)(row)


def renamed(row):
    return rewritten("event", title=row.event["title"] + "?")(row)


# By the complaint that is wanted: the SQL table, the type or step of its rows, and what is done.
OF_WAITS = {
    "lost: a wait,": ("waits", None, dropped),
    "a wait is left over": ("waits", None, doubled),
    "lost: a wait's timer": ("posts", "wait-timer", dropped),
    "a timer is left over, or doubled": ("posts", "wait-timer", doubled),
    "a timer is for another time": ("waits", None, postponed),
}
OF_THE_PACE = {
    "lost: an answered harm or call": ("records", "vaesen.call", dropped),
    "a wait has no pace": ("waits", None, altered(due_at=None)),
    "harm was not taken just once": ("log", "vaesen.harm", doubled),
    "lost: an answered choice": ("log", "vaesen.harm", rewritten("event", conditions=[])),
    "harm ran out with no default": ("log", "vaesen-harm", doubled),
    "harm ran out early": ("log", "vaesen.harm-waits", altered(at=NEVER)),
    "half applied: harm's conditions": ("characters", None, altered(sheet={})),
    "a call's roll doubled": ("log", "vaesen.roll", doubled),
    "lost: an answered roll for a call": ("records", "vaesen.call", rewritten("state", rolls=[])),
    "a call did not run out just once": ("log", "vaesen-call", doubled),
    "a turn did not run out just once": ("log", "fight-turn", doubled),
    "a turn ran out early": ("log", "fight-turn", altered(at=NEVER)),
}
OF_THE_HEADQUARTERS = {
    "points were given twice": ("log", "vaesen.points", doubled),
    "an upgrade was bought twice": ("log", "vaesen.upgrade", doubled),
    "an upgrade was removed twice": ("log", "vaesen.upgrade-change", doubled),
    "the points do not add up": ("log", "vaesen.upgrade", for_one_less),
    "a roll did not have a die": ("log", "vaesen.roll", rewritten("event", dice=[1])),
    "the headquarters and its log differ": ("records", "vaesen.headquarters", dropped),
    "lost: answered points": ("log", "vaesen.points", renamed),
    "lost: the answered roll": ("log", "vaesen.roll", dropped),
}
# Here the log loses all from the latest entry of a type, as it would with a lost commit.
CUT_SHORT = {
    "lost: an answered purchase": "vaesen.upgrade",
    "lost: an answered removal": "vaesen.upgrade-change",
}
COMPLAINTS = [*OF_WAITS, *OF_THE_PACE, *OF_THE_HEADQUARTERS, *CUT_SHORT]


def complaints_at_tampering(tables, rows):
    """Counts each tampering that drew its own complaint. One may find no row to spoil as yet."""
    audits = {type(table): table.audit for table in tables if hasattr(table, "audit")}
    trials = [
        *((audit_waits, it, _spoilt(rows, *how)) for it, how in OF_WAITS.items()),
        *((audits[Dawdlers], it, _spoilt(rows, *how)) for it, how in OF_THE_PACE.items()),
        *((audits[Builders], it, _spoilt(rows, *how)) for it, how in OF_THE_HEADQUARTERS.items()),
        *((audits[Builders], it, _cut_short(rows, kind)) for it, kind in CUT_SHORT.items()),
    ]
    drawn = Counter()
    for audit, complaint, spoilt in trials:
        try:
            audit(spoilt)
        except Broken as broken:
            drawn[complaint] += complaint in str(broken)
    return drawn


def _cut_short(rows, kind):
    last = max((entry.id for entry in rows["log"] if entry.type == kind), default=0)
    return rows | {"log": [entry for entry in rows["log"] if entry.id < last]}


def _spoilt(rows, name, kind, spoil):
    def is_meant(row):
        return kind in {None, row._mapping.get("type"), row._mapping.get("event", {}).get("step")}

    return rows | {
        name: [it for row in rows[name] for it in (spoil(row) if is_meant(row) else [row])]
    }
