from dataclasses import replace

from tests.authority.attempt import ALICE, ANYONE, GM, MEMBERS, command, control, on_a_sheet


def attempts(world):
    ids, force = world.ids, {"skill": "force"}
    yield from on_a_sheet("roll", skill="stealth", item="Ownlamp")
    yield from on_a_sheet("oppose", **force, opponent="2")
    yield from on_a_sheet("condition take", condition="exhausted")
    yield from on_a_sheet("condition heal", condition="angry")
    yield from on_a_sheet("vaesen set", values="logic 3")
    yield from on_a_sheet("vaesen item", name="Ownlamp", remove=True)
    yield from on_a_sheet("vaesen care", patient="Dying")
    # Whether someone is Broken is plain to see in the story, so the refusal may say it.
    yield replace(command((), "vaesen care", patient="Troll"), reveals=True)
    yield command(ANYONE, "pool", dice=2)
    yield command(ALICE, "push", character="Astrid")
    yield command(ALICE, "push", character="Sigrid")
    yield command((), "push", character="Blenda")
    yield replace(command(MEMBERS, "oppose", **force, opponent="Troll"), reveals=True)
    yield command(MEMBERS, "oppose", **force, opponent="Astrid")
    yield command(GM, "oppose", **force, opponent="Troll", character="Astrid", against_bonus=-1)
    for name in "Astrid", "Troll":
        yield command(GM, "gm condition", character=name, condition="exhausted")
        yield command(GM, "gm heal", character=name)
        yield command(GM, "gm broken", character=name, kind="physical")
    yield command(GM, "gm call", **force)
    yield command(GM, "gm injuries", file=("a.csv", b"physical,11-66,Limp"))
    yield control(GM, "v-stand-ins", asks=True)

    for roll in ids["open"], ids["secret"]:
        yield control(ALICE, "v-push", roll, "exhausted")
        yield control(ALICE, "v-advantage", roll, 1)
        yield control(ALICE, "v-stand", roll)
        yield control(ALICE, "v-show", roll)
        yield control(GM, "v-out", roll, "consequence")
    yield control(ALICE, "v-more", ids["open"])
    yield control(ALICE, "v-push", ids["open"], "exhausted", "", 1, 0, 1)
    yield control(GM, "v-out", ids["open"], "consequence", 1)
    yield control(ALICE, "v-push", ids["pool"], "")
    yield control((), "v-push", ids["blind"], "exhausted")
    yield control(ALICE, "v-view", ids["secret"])
    for roll in ids["blind"], ids["npc roll"], ids["opposing"]:
        yield control(GM, "v-view", roll)
        yield control(GM, "v-show", roll)
    yield control(ALICE, "v-pay", ids["debt"], "danger", "exhausted")
    yield control(GM, "v-extra-heal", ids["lucky"], values=["angry"])
    yield control(ALICE, "v-give", ids["lucky"], 0)
    yield control(ALICE, "v-give", ids["lucky"], 0, values=[str(ids["unlucky"])])
    for who, character in (ALICE, ids["Astrid"]), (GM, ids["Troll"]):
        yield control(who, "v-sheet-roll", character, values=["stealth"])
        yield control(who, "v-sheet-tick", character, "exhausted", 1)
        yield control(who, "v-sheet-edit", character)
        yield control(who, "v-sheet-set", character, form={"logic": "logic 4"})
    yield control(ALICE, "v-draft-items", ids["draft"], values=["Ownlamp"])
    yield control(ALICE, "v-draft-roll", ids["draft"], 0)
    for room, who, call in ("table", MEMBERS, ids["call"]), ("hidden", ALICE, ids["hidden call"]):
        joined = {"shares": (("records", call),), "room": room}
        yield control(who, "v-call-roll", call, 0, **joined)
        yield control(who, "v-call-help", call, **joined)
    yield control(GM, "v-call-refuse", ids["call"], values=[str(ids["Rival hidden"])])
    yield control(GM, "v-call-gm", ids["call"])
    yield control(GM, "v-call-close", ids["call"])
    yield control(ALICE, "v-oppose-roll", ids["challenge"], 0)
    yield control(ALICE, "v-oppose-skill", ids["challenge"], values=["agility"])
    yield control(ALICE, "v-oppose-cancel", ids["challenge"])
