from dataclasses import replace

from tests.authority.attempt import (
    ALICE,
    ANYONE,
    GM,
    HER_ACTOR,
    HER_HAND,
    MEMBERS,
    command,
    control,
)


def attempts(world):
    ids, server = world.ids, world.stage.server.id
    fight, fencer = (server, ids["fight"]), ids["Fencer"]
    seated = ("bob", "alice", "gm", "alice by DM", "bob by DM", "gm by DM")
    yield command(seated, "conflict hand")
    yield command(MEMBERS, "conflict status")
    for asking in (
        command(ALICE, "conflict concede", but="I keep it", character="Fencer"),
        command(GM, "conflict concede", but="I keep it", character="Troll"),
        replace(command(GM, "conflict force"), reveals=True),
        command(GM, "conflict remove", character="Fencer"),
        command(GM, "conflict end"),
    ):
        yield replace(asking, asks=True)
    yield control(GM, "tarot-for", ids["proposal"])
    yield command(GM, "conflict damage", character="Fencer", boxes=1)
    yield control(seated, "tarot-hand", server, world.stage.channel.id)
    yield control(HER_HAND, "tarot-actor", *fight, values=[str(fencer)])
    yield control(HER_HAND, "tarot-pick", *fight, fencer, 1, "test", values=["cups-2"])
    yield control(HER_HAND, "tarot-maneuver", *fight, fencer, 1, "defensive")
    yield control(HER_HAND, "tarot-lock", *fight, fencer, 1, ids["revision"])
    yield control(HER_HAND, "tarot-lock", *fight, fencer, 1, 0)
    yield control(HER_HAND, "tarot-suit", *fight, fencer, 1, "cups")
    yield control(HER_HAND, "tarot-more", *fight, fencer, 1, 1)
    yield control(ANYONE, "tarot-rules")
    yield control(HER_ACTOR, "tarot-concede", *fight, fencer)
    yield control(HER_ACTOR, "tarot-conceding", *fight, fencer, form={"but": "I keep it"})

    start = command(ALICE, "conflict start", intent="Win", character="Astrid")
    yield replace(start, room="quiet")
    for room in "gathering", "hidden":
        here, hero = (server, ids[room]), ids[f"Hero {room}"]
        entry = {"intent": "Win", "character": "Astrid"}
        for attempt in (
            command(ALICE, "conflict join", **entry),
            command(ALICE, "conflict leave", character=f"Hero {room}"),
            replace(command(ALICE, "conflict begin"), reveals=True),
            control(
                HER_ACTOR if room == "hidden" else (*MEMBERS, "alice by DM"), "tarot-join", *here
            ),
            control(HER_ACTOR, "tarot-joining", *here, form=entry),
            control(HER_ACTOR, "tarot-begin", *here, reveals=True),
            control(HER_ACTOR, "tarot-cancel", *here, asks=True),
            control(HER_ACTOR, "tarot-leave", *here, hero),
            control(HER_ACTOR, "tarot-leave", *here, ""),
        ):
            if attempt.is_control or room != "hidden":
                yield replace(attempt, room=room)
    yield control(
        GM,
        "tarot-joining",
        server,
        ids["hidden"],
        form={"intent": "Spy", "character": "Bodil"},
        room="hidden",
    )

    here, hero = (server, ids["decided"]), ids["Hero decided"]
    for attempt in (
        command(ALICE, "conflict raise", intent="More", character="Hero decided"),
        # A GM is asked first.
        control(HER_HAND, "tarot-accept", *here),
        control(HER_HAND, "tarot-raise", *here, ""),
        control(HER_HAND, "tarot-raise", *here, hero),
        control(HER_ACTOR, "tarot-raise", *here, hero, 1),
        control(GM, "tarot-force", *here, ids["stamp decided"]),
        control(HER_ACTOR, "tarot-raising", *here, hero, form={"intent": "More"}),
    ):
        yield replace(attempt, room="decided")
    yield control(HER_ACTOR, "tarot-resume", server, ids["paused"], 1, room="paused")

    turn = server, ids["laying"], ids["Hero laying"], 1
    yield control(HER_HAND, "tarot-lay", *turn, ids["revision laying"], room="laying", reveals=True)
    yield control(HER_HAND, "tarot-pick", *turn, "extra", values=["coins-2"], room="laying")
    told = server, ids["told"], 1
    yield control(ALICE, "tarot-narrate", *told, room="told")
    yield control(ALICE, "tarot-narrating", *told, form={"text": "I duck"}, room="told")
    lent = server, ids["lent"], ids["Hero lent"]
    yield control((*ALICE, "gm by DM"), "tarot-hand-over", *lent, room="lent")
