"""An evening at a German table: a first roll, a fall, dying, rescue and rest."""

from tests.support.checks import assert_refused


async def test_gunter_falls_from_the_tower(stage, dice):
    greta = stage.person("Greta", manager=True, locale="de")
    anna, bernd = stage.person("Anna", locale="de"), stage.person("Bernd", locale="de")

    await anna.run("sheet create", name="Gunter")
    await anna.run(
        "d10 set",
        values="Nahkampf 2, Einhänder 4 (Nahkampf), Geschick 2, Klettern 3 (Geschick), "
        "Konstitution 3, Leben 12",
    )
    await bernd.run("sheet create", name="Hilde")
    await bernd.submit(
        await bernd.run("d10 set"), attributes="Verstand 2", skills="Medizin 3 (Verstand)"
    )

    # He cuts down the guard, with a tap on his sheet, and tells it well.
    dice.script(4, 10, 5, 3, 7)
    sheet = await anna.run("sheet show")
    [blow] = (await anna.pick(sheet, "W10-Probe würfeln", "Einhänder")).followups
    assert "Gunter · Einhänder: 22" in blow.text
    assert "Erstmals in dieser Sitzung: +1 Schub" in blow.text
    [behind] = (await greta.tap(blow, "SL")).followups
    [reward] = (await greta.tap(behind, "SL: Schub für Flair")).followups
    assert "1 → 2 (flairhafte Beschreibung)" in reward.text

    # The tower frightens him. Hilde holds the rope, and a boost cancels the fear.
    await greta.run("d10 status", name="Verängstigt", fits="Klettern", character="Gunter")
    assert "Gunter bekommt einen Schub" in (await bernd.run("d10 help", ally="Gunter")).text
    dice.script(1, 1, 7)
    climb = await anna.run("d10 roll", skill="klettern", target=12, boost=True)
    assert "Nicht geschafft, −4 gegen 12\nPatzer!" in climb.text
    assert "Vorteil: Schub\nNachteil: Verängstigt" in climb.text

    dice.script(10, 9, 8)
    fall = await greta.run("d10 fall", metres=35, character="Gunter")
    assert "stürzt 35 m tief und nimmt 13 Schaden" in fall.text
    assert "Leben -1/12 · Im Sterben · tot in 6 Minuten" in fall.text
    assert_refused(await anna.run("d10 roll", skill="Klettern"), "ohnmächtig")

    # Hilde needs four minutes to climb down, and the bot restarts meanwhile.
    await greta.run("d10 time", minutes=4)
    await stage.restart()
    assert "Leben -5/12 · Im Sterben · tot in 2 Minuten" in (await bernd.run("party")).text
    assert_refused(await anna.run("d10 rest"), "/w10 stabilisieren")
    dice.script(3, 4, 2, 9, 2, 6)
    aid = await bernd.run("d10 roll", skill="Medizin", target=15, boost=True)
    assert "Hilde · Medizin: 15\nGeschafft" in aid.text
    assert "Ohnmächtig · stabil" in (await greta.tap(fall, "Stabilisieren")).text

    assert_refused(await anna.run("d10 rest", hours=5), "mindestens 6 Stunden")
    rest = await anna.run("d10 rest", hours=6, doctor=2.0)
    assert rest.text.endswith("ärztlich versorgt (×2), und heilt 8.\nLeben 3/12")
    await anna.run("d10 status", name="Verängstigt", remove=True)

    # The next morning he is on his feet, and last session's boosts are gone.
    await stage.env.advance_time(9 * 3600)
    dice.script(6, 2, 4, 3)
    again = await anna.run("d10 roll", skill="Einhänder")
    assert "Gunter · Einhänder: 10" in again.text
    assert "+1 Schub · Schübe übrig: 1" in again.text
