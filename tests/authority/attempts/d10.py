import zlib
from dataclasses import replace

from tests.authority.attempt import ALICE, GM, MEMBERS, Attempt, command, control, on_a_sheet


def attempts(world):
    ids = world.ids
    yield from on_a_sheet("d10 roll", skill="Axe", using="Ownstunt")
    yield from on_a_sheet("d10 attack", skill="Axe")
    yield from on_a_sheet("d10 set")
    yield from on_a_sheet("d10 set", values="Wits 2")
    yield from on_a_sheet("d10 attribute", name="Wits", value=2)
    yield from on_a_sheet("d10 skill", name="Bow", value=2, attribute="Ownmight")
    for kind in "stunt", "aspect", "status":
        yield from on_a_sheet(f"d10 {kind}", name="Bold")
    yield from on_a_sheet("d10 remove", name="Ownstunt")
    yield from on_a_sheet("d10 help", ally="Birger")
    yield from on_a_sheet("d10 life", maximum=20)
    yield from (replace(each, asks=True) for each in on_a_sheet("d10 damage", amount=1))
    yield from on_a_sheet("d10 fall", metres=3)
    # Astrid is in an open attack, which only a GM can call off.
    for name in "Astrid", "Troll":
        yield replace(command(GM, "d10 rest", character=name), asks=True)
    yield command(ALICE, "d10 rest", character="Fencer")
    for ally in "Astrid", "Troll":
        yield replace(command(MEMBERS, "d10 help", ally=ally), shares=(("characters", ids[ally]),))
    yield command(MEMBERS, "d10 pool", dice=3, keep=2)
    yield command(ALICE, "d10 stabilise", character="Dying")
    yield command(GM, "d10 boost", character="Astrid")
    yield command(GM, "d10 time", minutes=1)
    yield Attempt("d10 state", GM, {"state": "dead", "character": "Dying"}, asks=True)
    for who, character in (ALICE, ids["Astrid"]), (GM, ids["Troll"]):
        yield control(who, "d10-roll", character, 0, "", values=["Axe"])
        yield control(who, "d10-skills", character)
        yield control(who, "d10-edit", character)
        yield control(who, "d10-submit", character, 0, form={"attributes": "Wits 2"})
    yield control(GM, "d10-gm", ids["d10 roll"])
    yield control(GM, "d10-gm", ids["npc d10 roll"])
    yield control(GM, "d10-reward", ids["d10 roll"])
    yield control(GM, "d10-reward", ids["npc d10 roll"])
    yield control(ALICE, "d10-stabilise", ids["Dying"])
    yield control(ALICE, "d10-risk", ids["Dying"], -1, 1, 0)
    yield control(GM, "d10-minute", ids["Dying"], -1)
    yield from _at_the_table(ids)


def _at_the_table(ids):
    astrid, troll, call = ids["Astrid"], ids["Troll"], ids["d10 call"]
    axe = {"skill": "Axe"}
    yield from on_a_sheet("d10 heal", amount=1)
    yield from on_a_sheet("d10 oppose", opponent="Birger", **axe)
    yield from on_a_sheet("d10 attack", at="Birger", **axe)
    yield command(GM, "d10 call", who="Astrid, Troll", deadline="1h", **axe)
    yield control(GM, "d10-call-close", call)
    yield control(ALICE, "d10-call", call, 0)
    for who, character in (ALICE, astrid), (GM, troll):
        yield control(who, "d10-named", character, zlib.crc32(b"Axe"))
        yield control(who, "d10-adjust", character, 0, values=["1"], asks=True)
        yield control(who, "d10-attack", character)
        yield control(who, "d10-attacked", character, form={"at": "Birger", **axe})
    yield control(ALICE, "d10-call-for", call, 0, 0, values=[str(astrid)])
    yield control(ALICE, "d10-call-plan", call, astrid)
    yield control(ALICE, "d10-call-roll", call, astrid, form=axe)
    for who, contest in (ALICE, ids["d10 at Astrid"]), (GM, ids["d10 at Troll"]):
        yield control(who, "d10-answer", contest)
        yield control(who, "d10-answered", contest, form=axe)
        yield control(who, "d10-yield-for", contest)
    yield control(GM, "d10-yield", ids["d10 at Troll"])
    yield control(ALICE, "d10-damage", ids["d10 hit"])
    # Whether an NPC can still be hurt, and whether it goes down, is told.
    hit = {"shares": (("characters", troll),), "reveals": True}
    yield control(ALICE, "d10-strike", ids["d10 hit"], 0, form={"damage": "1"}, **hit)
    yield control(ALICE, "d10-same-damage", ids["d10 hit"], 0, **hit)
    yield control(ALICE, "d10-defend", ids["d10 at Astrid"])
