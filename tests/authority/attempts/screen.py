from tests.authority.attempt import ALICE, GM, control

GM_FORMS = {
    "vaesen-call": {"skill": "force", "rollers": "Astrid"},
    "vaesen-fear": {"fear": "1"},
    "vaesen-harm": {"who": "Troll", "harm": "physical 1"},
    "vaesen-heal": {"who": "Troll"},
    "d10-call": {"skill": "Axe", "target": "9"},
    "d10-harm": {"who": "Troll", "life": "damage", "amount": "1"},
    "d10-heal": {"who": "Troll", "amount": "1"},
    "cast": {"name": "Newcomer", "like": "Troll"},
    "clue": {"title": "Zqclue", "finder": "later"},
}
OWN_FORMS = {
    "vaesen-roll": {"skill": "force", "bonus": "1"},
    "vaesen-oppose": {"skill": "force", "against": "Troll"},
    "vaesen-care": {"patients": "Dying", "care": "broken"},
    "d10-roll": {"skill": "Axe"},
    "d10-life": {"life": "damage", "amount": "1"},
    "d10-status": {"status": "Tired"},
    "tarot-test": {"value": "9"},
    "tarot-equip": {"weapon": "1", "armour": "0"},
    "dice": {"dice": "d6"},
}


def attempts(world):
    ids = world.ids
    yield control(GM, "screen-open")
    yield control(("bob", "alice", "gm"), "party-more")
    yield control(GM, "screen-turn", "", "vaesen", 0)
    yield control(GM, "screen-turn", ids["Troll"], "", 1, values=["d10"])
    yield control(ALICE, "screen-turn", ids["Astrid"], "", 1, values=["d10"])
    yield control(ALICE, "screen-switch", 0, values=[str(ids["Sigrid"])])
    for who, character, forms in (GM, "", GM_FORMS), (ALICE, ids["Astrid"], OWN_FORMS):
        for tool, form in forms.items():
            yield control(who, "tool", character, "", tool)
            reveals, asks = tool == "tarot-test", tool == "d10-harm"
            yield control(who, "tool-form", character, tool, form=form, reveals=reveals, asks=asks)
    yield control(ALICE, "tool-form", ids["Fencer"], "d10-rest", form={"doctor": "2"})
    yield control(GM, "tool", "", "", "npcs")
    yield control(GM, "tool", "", "", "vaesen-fight", room="quiet")
    yield control(GM, "tool", ids["Troll"], "", "d10-roll")
    yield control(GM, "d10-rest-together", form={"resting": "Astrid"}, asks=True)
    yield control(GM, "note-clue", "", 0, form={"title": "Wax", "text": "On the floor"})
    yield control(GM, "note-clue", ids["Astrid"], 1, form={"title": "Wqdream"})
    yield control(ALICE, "undo-ask", ids["Bodiless"], asks=True)
    yield control(GM, "sheet-introduce", ids["Ghoul"])
    yield control(GM, "sheet-introduce", "", values=[str(ids["Ghoul"])])
