"""Files to import. The Foundry actors follow the module's templates, not a real export."""

import json

OWN = {
    "format": 1,
    "name": "Åsa",
    "npc": False,
    "vaesen": {
        "attributes": {"physique": 3},
        "skills": {"close_combat": 2},
        "conditions": ["angry"],
        "broken": ["physical"],
    },
    "d10": {
        "attributes": {"Nahkampf": 2},
        "skills": {"Einhänder": {"value": 4, "attribute": "Nahkampf"}},
        "life": 9,
        "max_life": 12,
        "state": "conscious",
        "boosts": 1,
    },
    "tarot": {"damage": 2, "locked": 0, "hand_size": 3},
}


def actor(key="system", **changes):
    def item(name, type, **system):
        return {"name": name, "type": type, key: system}

    system = {
        "attribute": {"physique": {"value": 3}, "logic": {"value": "4"}, "magic": {"value": 99}},
        "skill": {"closeCombat": {"value": 2}, "rangedCombat": {"value": None}},
        "condition": {
            "physical": {"isBroken": False, "states": {"battered": {"isChecked": True}}},
            "mental": {"isBroken": False, "states": {"hopeless": {"isChecked": False}}},
        },
        "bio": {"darkSecret": "Drowned her brother", "trauma": "The mill"},
    }
    items = [
        item("Crowbar", "gear", bonus="+1", skill=["force", "closeCombat"]),
        item("Crowbar", "gear", bonus="1d6", skill=["none"]),
        item("Bookworm", "talent", bonus="2", bonusType="skill", skill=["learning"]),
        item("Brawler", "talent", bonus="1", bonusType="damage", skill=["closeCombat"]),
        item("Revolver", "weapon", bonus=2, skill="rangedCombat"),
        item("Nightmares", "criticalInjury", bonus="-2", skill="vigilance"),
        item("Leather coat", "armor"),
    ]
    effects = [
        {"statuses": ["angry"], "flags": {}},
        {"flags": {"core": {"statusId": "mental"}}},
        {"statuses": ["wounded"], "disabled": True},
    ]
    return {
        "name": "Linnéa",
        "type": "player",
        key: system,
        "items": items,
        "effects": effects,
    } | changes


def file(document, encoding="utf-8"):
    text = (
        document
        if isinstance(document, str)
        else json.dumps(document, ensure_ascii=False, indent=1)
    )
    return "character.json", text.encode(encoding)
