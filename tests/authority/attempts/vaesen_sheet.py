from dataclasses import replace

from rules.vaesen.sheet import Item
from tests.authority.attempt import ALICE, GM, command, control, on_a_sheet


def attempts(world):
    ids = world.ids
    yield command(GM, "gm cast", lines="Thug x2: Physique 4, Toughness 2")
    yield control(GM, "v-cast", form={"lines": "Nix: Might 8"}, from_command=True)
    yield command(GM, "vaesen track", steps="Zqenraged +1", character="Zqnix")
    yield control(GM, "v-sheet-restore", ids["Troll"], "physical", 1)
    yield control((), "sheet-secrets", ids["Astrid"])
    yield replace(command(GM, "gm rest", conditions=1), asks=True)
    yield from on_a_sheet("vaesen care", patient="Astrid, Dying", day=True)
    yield command(ALICE, "vaesen recover", kind="mental", character="Mending")
    yield control(ALICE, "v-recover-show", ids["recovery"])
    yield control(ALICE, "v-recover", ids["recovery"], values=["0"])
    for who, name, item in (ALICE, "Astrid", "Ownlamp"), (GM, "Troll", "Zqlamp"):
        key = Item(item).key
        yield control(who, "v-item-edit", ids[name], key)
        yield control(who, "v-item-set", ids[name], key, form={"name": item, "effects": "+3"})
        for step in "about", "values", "items", "sheet":
            yield control(who, "v-sheet-fill", ids[name], step)
        yield control(who, "v-sheet-set", ids[name], "about", 1, form={"archetype": "Spy, 30"})
        yield control(who, "v-sheet-set", ids[name], "items", 1, form={"gear": "Chalk"})
