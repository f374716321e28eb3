"""Two against two, with a concession and a raise, played only through Discord."""

from tests.support.checks import assert_refused, logged
from tests.support.conflicts import enter, finer, insist, play, reveals, rig, tarot_sheet


async def test_two_against_two_with_a_concession_and_a_raise(stage, gm, alice, bob):
    board = await enter(alice, "Karatsu", "conflict start", side="Ronin", intent="Cross the bridge")
    await bob.run("sheet create", name="Wang")
    await bob.submit(await bob.tap(board, "Join"), intent="Get the cart across", side="Ronin")
    await enter(gm, "Yano", npc=True, side="Guards", intent="Disarm Karatsu")
    await enter(gm, "Sato", npc=True, side="Guards", intent="Seize the cart")
    await bob.tap(board, "Begin")

    await rig(gm, "C9 C2 C3 W1 W2", "P8 P2 P3 W3 W4", "S14 S2 S3 W5 W6", "W13 W12 P4 P5 P6")
    await play(alice, "Offensive", "C9 C2", target="Sato")
    await play(bob, "Defensive", "P8 P2", target="Sato")
    await play(gm, "Offensive", "S14 S2 S3", target="Karatsu")
    await play(gm, "Offensive", "W13 W12", target="Wang")
    [reveal] = reveals(stage)
    for sentence in (
        "Yano dealt 3 damage to Karatsu.",
        "Sato was stopped by Wang, whose effect 2 was enough against 2.",
        "Karatsu dealt 2 damage to Sato.",
    ):
        assert sentence in reveal.text
    assert reveal.pinged == [gm.id]

    await insist(bob, "conflict concede", but="I keep the horse")
    assert "Wang ☐☐☐☐☐ · conceded" in board.text
    await stage.restart()

    await rig(gm, "C1 C4", "S13 S4 W5 W6 W7", "P12 P5 P6")
    await play(alice, "Offensive", "C4", target="Yano")
    await play(gm, "Offensive", "S13 S4")
    await play(gm, "Defensive", "P12 P5")
    assert "Karatsu was out before attacking, since value 13 goes before" in reveals(stage)[-1].text
    assert "Sato healed 2." in reveals(stage)[-1].text
    verdict = stage.messages()[-1]
    assert "Yano, Sato win\nYano · Disarm Karatsu\nSato · Seize the cart" in verdict.text
    assert "Wang conceded, but… I keep the horse" in verdict.text

    assert_refused(await bob.tap(verdict, "Raise"), "cannot raise")
    await alice.submit(await alice.tap(verdict, "Raise"), intent="Wound Yano with my short sword")
    raised = stage.messages()[-1]
    assert_refused(
        await bob.run("conflict join", intent="Help"), "only the winners and the raisers"
    )
    await gm.submit(await gm.tap(raised, "Change intent"), intent="Humiliate him", character="Yano")
    await alice.tap(raised, "Begin")

    assert "Karatsu 🔒☐☐☐☐" in raised.text
    assert "Humiliate him" in raised.text
    assert "Seize the cart" in raised.text
    assert len((await finer(alice)).choices("Test card")) == 4
    assert "1 locked · Hand size 4" in await tarot_sheet(alice)

    for name in "Yano", "Sato":
        await insist(gm, "conflict concede", but="we raise the alarm", character=name)
    assert "Karatsu wins\nWound Yano with my short sword" in stage.messages()[-1].text
    assert "Damage 0 ☐☐☐☐☐ · Hand size 5" in await tarot_sheet(alice)
    public = [e.type for e in await logged(stage) if e.audience == "table"]
    story = [kind for kind in public if kind not in {"sheet.create", "tarot.join"}]
    assert " ".join(story).replace("tarot.", "") == (
        "start begin round concede round win win raise begin concede concede win"
    )
