from tests.authority.attempt import ALICE, GM, command, control


def attempts(world):
    ids = world.ids
    for name in "Astrid", "Troll":
        yield command(GM, "gm harm", character=name, amount=1)
        yield control(GM, "v-harm-deal", ids[name], 1)
        yield control(GM, "v-harm", ids[name], values=["physical 1"])
    yield command(GM, "gm fear", value=2, who="Astrid")
    yield command(GM, "gm call", skill="force", who="Astrid", deadline="1d")
    yield command(ALICE, "roll", skill="force", character="Astrid", at="Bandit")
    yield control(ALICE, "v-harm-place", ids["hurt"], "", 1)
    yield control(ALICE, "v-harm-show", ids["hurt"])
    yield control(GM, "v-harm-spare", ids["hurt"], "")
    yield control(ALICE, "v-call-for", ids["fear"], 0, "empathy", ids["Archer"])
    yield control(ALICE, "v-push-menu", ids["archer's roll"], ids["push stamp"], values=["wounded"])
    for who, character in (ALICE, ids["Astrid"]), (GM, ids["Bandit"]):
        yield control(who, "v-roll", character, "force")
        yield control(who, "v-aim", character)
    yield control(ALICE, "v-aim-weapon", ids["aim"], values=["with:"])
    yield control(ALICE, "v-aim-items", ids["aim"], values=[])
    yield control(ALICE, "v-aim-at", ids["aim"], ids["Bandit"])
    yield control(ALICE, "v-react", ids["attacked"], "dodge")
    yield control(ALICE, "v-take-it", ids["attacked"], ids["blow stamp"])
    yield control(ALICE, "v-show", ids["attacked"])
    yield control(ALICE, "v-effects", ids["attack"], values=["mental 1"])
    yield control(ALICE, "v-strike", ids["attack"], ids["stamp"])
    yield control(GM, "v-view", ids["attack"])
