from dataclasses import replace

from tests.authority.attempt import ALICE, ANYONE, GM, MEMBERS, command, control


def attempts(world):
    yield command(MEMBERS, "help")
    yield control(ANYONE, "help", values=["vaesen"])
    yield command(GM, "table gm", user=world.carol.member)
    yield command(GM, "table settings", pictures=True)
    yield control(GM, "gm-reset")
    yield control(GM, "gm-me")
    yield control(GM, "table-setup")
    yield control(GM, "table-setup-submit", form={"games": "vaesen", "language": "sv"})
    yield replace(command(GM, "table open", name="North"), room="quiet")
    yield command(MEMBERS, "table list")
    yield control(MEMBERS, "table-list", 0)
    yield command((), "table close")
    annex = world.ids["annex"]
    yield control((), "table-close", annex)
    yield control(GM, "table-bring", annex, world.neighbour.channel.id, room="quiet")
    yield command(ALICE, "sheet move", character="Lucky", table="Annex")
    yield command((), "sheet move", character="Troll", table="Annex")
    yield replace(command(GM, "session start"), asks=True)
    yield replace(command(GM, "session end"), asks=True)
