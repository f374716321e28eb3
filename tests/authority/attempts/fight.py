from dataclasses import replace

from tests.authority.attempt import ALICE, GM, MEMBERS, Attempt, command, control


def attempts(world):
    ids, board = world.ids, world.ids["board"]
    astrid, troll, rival = ids["Astrid"], ids["Troll"], ids["Rival paused"]
    shared = (("records", board),)
    yield replace(command(GM, "fight start", npcs="Ghoul"), room="quiet")
    # The table is told when an NPC is down.
    yield replace(command(MEMBERS, "fight show"), shares=shared, reveals=True)
    yield control(MEMBERS, "fight-show", shares=shared, reveals=True)
    yield Attempt("fight end", GM, asks=True)
    yield control(ALICE, "fight-next", board, 1, asks=True, reveals=True)
    yield control(ALICE, "fight-attack", board)
    yield control(("bob", "alice"), "fight-join", board, shares=shared)
    yield control(ALICE, "fight-joining", board, 0, values=[str(ids["Blenda"])])
    yield control(GM, "fight-joining", board, 0, values=[str(ids["Ghoul"])])
    yield control(GM, "fight-add", board)
    yield control(GM, "fight-adding", board, form={"names": "Ghoul"})
    yield control(ALICE, "fight-flee", board)
    yield control(ALICE, "fight-fleeing", board, 0, values=[str(astrid)])
    yield control(GM, "fight-fleeing", board, 0, values=[str(troll)])
    yield control(ALICE, "fight-swap", board)
    yield control(ALICE, "fight-swapping", board, 0, "", values=[str(astrid)])
    yield control(ALICE, "fight-swapping", board, 0, astrid, values=[str(rival)])
    yield control(GM, "fight-swapping", board, 0, astrid, values=[str(troll)])
    yield control(GM, "fight-end", board, 1, asks=True)
    yield control(GM, "fight-begin", room="quiet")
    yield control(GM, "fight-starting", form={"names": "Ghoul"}, room="quiet")
    yield control(MEMBERS, "fight-more", board)
    yield control(ALICE, "fight-resume", board)
    yield control(GM, "fight-news", board)
    yield control(GM, "fight-instruct", board)
    yield control(GM, "fight-instructing", board, form={"defence": "none", "extras": "ask"})
    # A GM is asked before attacking for a player, who is told when the NPC goes down.
    yield control(ALICE, "fight-target", board, 1, troll, reveals=True)
    aimed = {"at": str(troll), "with": "vaesen:"}
    yield control(ALICE, "fight-attacking", board, 1, form=aimed, reveals=True)
