import json
from random import Random

from storage.patches import diff, is_intact, revert


def document(random, depth=3):
    def value():
        match random.randrange(5 if depth else 2):
            case 0:
                return random.choice([0, 1, 7, -2, True, None, "a", "b"])
            case 1:
                return random.choices("abc", k=random.randrange(4))
            case 2:
                names = random.choices("xyz", k=random.randrange(4))
                return [{"name": name, **document(random, depth - 1)} for name in names]
        return document(random, depth - 1)

    return {key: value() for key in random.sample("pqrs", random.randrange(4))}


def test_any_change_is_taken_back_exactly():
    random = Random(13)
    for _ in range(2000):
        old, new = document(random), document(random)
        patch, written = diff(old, new), json.dumps(new)
        assert is_intact(new, patch)
        assert revert(new, patch) == old
        assert json.dumps(new) == written


def test_a_patch_holds_only_what_differs():
    skills = [{"name": f"Skill {n}", "value": 1} for n in range(100)]
    (edit,) = diff({"skills": skills}, {"skills": skills[:40] + skills[41:]})
    assert (edit.old, edit.new) == ((40, skills[40]), None)


def test_later_changes_are_kept():
    old = {"items": [{"name": "Rope"}], "life": 9, "state": "well"}
    new = {"items": [{"name": "Rope"}, {"name": "Lamp"}], "life": 6, "state": "hurt"}
    later = {"items": [{"name": "Lamp"}, {"name": "Axe"}], "life": 5, "state": "dying"}
    assert not is_intact(later, diff(old, new))
    assert revert(later, diff(old, new), tallies=["life"]) == {
        "items": [{"name": "Axe"}],
        "life": 8,
        "state": "dying",
    }
    assert revert(later, diff(old, new))["life"] == 5
