from dataclasses import replace

from tests.authority.attempt import ALICE, ANYONE, GM, MEMBERS, command, control, on_a_sheet
from tests.authority.world import upload

TABS = "", "roll", "more", "notes", "counters"


def attempts(world):
    ids = world.ids
    yield command(MEMBERS, "sheet create", name="Newcomer")
    yield command(GM, "sheet create", name="Newcomer", npc=True)
    yield command(MEMBERS, "sheet show", character="Astrid")
    yield command(GM, "sheet show", character="Troll")
    yield command((), "sheet show", character="qlurker")
    yield command(MEMBERS, "sheet list")
    yield from on_a_sheet("sheet use")
    yield from on_a_sheet("sheet rename", name="Renamed")
    yield from on_a_sheet("sheet export")
    yield from (replace(each, asks=True) for each in on_a_sheet("sheet delete"))
    yield command(ALICE, "sheet give", character="Sigrid", user=world.carol.member)
    yield control(ALICE, "sheet-give", ids["Astrid"], world.carol.id, world.alice.id)
    yield command(GM, "sheet give", character="Ghoul", user=world.carol.member)
    yield command(MEMBERS, "party")
    yield command(MEMBERS, "party", live=True)
    yield command(GM, "party", npcs=True)
    yield command(GM, "sheet create", name="Newcomer", count=2)
    yield command(GM, "sheet create", name="Newcomer", like="Troll")
    yield command(ALICE, "sheet create", name="Newcomer", like="Astrid")
    yield control(("bob", "alice", "gm"), "party-mine", 1)
    yield control(ALICE, "party-choose", 0, 0, values=[str(ids["Sigrid"])])
    yield control(GM, "party-npc", values=[str(ids["Troll"])])
    yield control(MEMBERS, "sheet-name", form={"name": "Newcomer"})
    yield control(ANYONE, "sheet-new")
    yield control(MEMBERS, "sheet-list", 0)
    yield control(MEMBERS, "party", 0, 0)
    yield control(GM, "party", 0, 1)
    for tag, *page in ("sheet-open",), *(("sheet-page", 0, tab) for tab in TABS):
        yield control(MEMBERS, tag, ids["Astrid"], *page)
        yield control(GM, tag, ids["Troll"], *page)
    yield control(MEMBERS, "sheet-share", ids["Astrid"])
    yield control((), "sheet-share", ids["Troll"])
    # Counting through the ids must not list the NPCs that the GM has prepared.
    yield control(GM, "sheet-open", ids["Zqlurker"])
    yield control(GM, "d10-edit", ids["Zqlurker"])
    yield command(MEMBERS, "sheet import", file=upload({"format": 1, "name": "Astrid"}))
    yield command(GM, "sheet import", file=upload({"format": 1, "name": "Imp", "npc": True}))
    for answer in "replace", "keep-both", "cancel":
        yield control(("alice",), "sheet-import", ids["import"], answer)
    yield control(("bob",), "sheet-import", ids["bob's import"], "cancel")
    yield control((), "sheet-import", ids["bob's import"], "replace")
