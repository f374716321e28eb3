"""Making a whole Vaesen character with the three forms."""

from tests.support.screen import fill

ABOUT = {
    "archetype": "Lamplighter, 42",
    "motivation": "To find her brother, who left in 1871.",
    "trauma": "The ferry sank.",
    "dark_secret": "She cut the rope.",
    "relationships": "Relationships: Birger is an old friend.\nMemento: A brass key",
}
VALUES = {
    "physique": "Physique 2\nAgility 1\nClose Combat 1\nForce 0",
    "precision": "Precision 3\nMedicine 0\nRanged Combat 0\nStealth 2",
    "logic": "Logic 5\nInvestigation 2\nLearning 4\nVigilance 0",
    "empathy": "Empathy 3\nInspiration 0\nManipulation 0\nObservation 0",
    "more": "Resources 4",
}
ITEMS = {
    "talent": "Almanac mind (+2 Learning, always): Never forgets a date.",
    "gear": "Boat hook (+1 Close Combat, damage 2): From the ferry.\nLantern",
}


async def make_whole(person, name, about=ABOUT, values=VALUES, items=ITEMS):
    """One command and three forms. Gives the private message, which ends as the sheet."""
    joined = await person.run("sheet create", name=name)
    guide = await fill(person, await person.tap(joined, "Fill in Vaesen"), **about)
    await fill(person, await person.tap(guide, "Next: values"), **values)
    await fill(person, await person.tap(guide, "Next: talents and gear"), **items)
    return guide
