"""Notes and counters."""

from bot.play.sheets.keeping import Kept
from rules.counters import Counter
from tests.authority.attempt import ALICE, GM, HER_HAND, MEMBERS, command, control, on_a_sheet


def key(title):
    return Kept(Counter(title), None).key


def attempts(world):
    astrid, troll = world.ids["Astrid"], world.ids["Troll"]
    yield from on_a_sheet("note set", title="Ownmotto", text="Onwards")
    yield from on_a_sheet("note delete", title="Ownmotto")
    yield from on_a_sheet("counter set", name="Ownammo", value=1)
    yield from on_a_sheet("counter add", name="Ownammo", amount=1)
    yield from on_a_sheet("counter delete", name="Ownammo")
    yield command(MEMBERS, "note show")
    yield command(MEMBERS, "note show", character="Astrid")
    yield command(ALICE, "note show", title="Wqshame", character="Astrid")
    yield command(ALICE, "note set", title="Wqshame", character="Astrid")
    yield command(GM, "note show", character="Troll")
    yield command(GM, "note show", title="Zqplot", table=True)
    yield command(GM, "note set", title="Headquarters", text="Ruins", table=True)
    yield command(GM, "counter add", name="Zqdoom", amount=1, table=True)
    yield command(GM, "counter set", name="Hunger", value=1, table=True, secret=True)

    for who, character, note, counter in (
        (ALICE, astrid, key("Wqshame"), key("Wqguilt")),
        (GM, troll, key("Zqmotto"), key("Zqammo")),
        (GM, "", world.ids["table note"], world.ids["table counter"]),
    ):
        for tag in "note-read", "note-edit", "note-delete":
            yield control(who, tag, character, note)
        yield control(who, "note-pick", values=[f"note-read:{character}:{note}"])
        yield control(who, "note-save", character, note, form={"text": "Wqnew"})
        yield control(who, "counter-step", character, counter, 1)
        yield control(who, "counter-edit", character, counter)
        yield control(who, "counter-save", character, counter, form={"value": "1"})
    yield control(ALICE, "note-reveal", astrid, key("Ownmotto"))
    yield control(HER_HAND, "note-given", world.stage.server.id, astrid, key("Wqshame"))
    yield control(HER_HAND, "note-given", world.stage.server.id, astrid, "")
    yield control(ALICE, "counter-share", astrid, key("Ownammo"))
    yield control(ALICE, "note-add", astrid)
    yield control(ALICE, "note-save", astrid, "", form={"title": "New", "text": "Words"})
    yield control(MEMBERS, "note-list", astrid, 1, 0)
    yield control(GM, "note-list", troll, 1, 0)
    yield control(MEMBERS, "table-counters")
    yield control(MEMBERS, "counter-list", 0)
