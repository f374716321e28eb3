"""A record is found by its title, however that is typed."""

import itertools

from rules import names
from storage import personal, records, tables


def test_every_spelling_of_a_letter_has_its_key():
    compatible = range(0xFB00, 0x10000), range(0x1D400, 0x1D800), range(0x1F100, 0x1F200)
    for letter in map(chr, itertools.chain(range(0x3400), *compatible)):
        ways = {letter, names.identity(letter), *names.spellings(letter)}
        assert len(set(map(records.title_key, ways))) == 1, letter


async def test_a_key_follows_a_new_title_and_an_erased_one(database):
    def work(db):
        def found(title):
            return [row.id for row in records.titled_like(db, 1, "note", [title])]

        tables.lock(db, 1, {})
        whose = {"character_id": None, "channel_id": 1, "user_id": 1}
        vicar, _ = (
            records.add(db, 1, "note", {"title": t}, **whose) for t in ("Prästen", "Kyrkan")
        )
        assert found("praesten") == [vicar]
        records.save(db, 1, vicar, {"title": "Vicar"})
        assert (found("Prästen"), found("VICAR")) == ([], [vicar])
        personal.rewrite(db, personal.DocumentColumn.RECORDS, vicar, {"title": ""})
        assert (found("Vicar"), records.titles_by_user(db, 1, "note")) == ([], {1: 2})

    await database.write(work)
