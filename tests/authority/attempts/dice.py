from tests.authority.attempt import ALICE, ANYONE, GM, command, control, on_a_sheet


def attempts(world):
    yield command(ANYONE, "dice", expression="2d6")
    yield from on_a_sheet("dice", expression="2d6")
    yield from on_a_sheet("macro save", name="Hit", expression="d20")
    yield from on_a_sheet("macro run", name="Ownmacro", private=True)
    yield from on_a_sheet("macro delete", name="Ownmacro")
    yield control(ALICE, "macro-run", world.ids["Astrid"], values=["Ownmacro"])
    yield control(GM, "macro-run", world.ids["Troll"], values=["Bite"])
    yield command(ANYONE, "odds vaesen", dice=3)
    yield command(ANYONE, "odds d10", dice=3, keep=2)
    yield command(ANYONE, "pool", dice=1, base=1, gear=1, stress=1)
    yield control(("bob", "gm"), "pool-push", world.ids["mixed pool"], asks=True)
    # It works only on the message that has it, so nobody can send it from another.
    yield control((), "pool-own", world.alice.id, 1, 2, 0, 0, "", "7")
