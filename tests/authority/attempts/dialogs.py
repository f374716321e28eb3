from tests.authority.attempt import ANYONE, GM, control


def attempts(world):
    yield control(ANYONE, "dismiss")
    yield control(GM, "confirm", world.stage.server.id, world.ids["question"], 0, room="wing")
    yield control(("alice", "alice by DM"), "try-again", world.stage.server.id, world.ids["form"])
