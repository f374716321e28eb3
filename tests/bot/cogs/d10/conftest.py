import pytest

GUNTER = "Nahkampf 2, Einhänder 4 (Nahkampf), Raufen 1 (Nahkampf), Konstitution 3, Leben 12"


@pytest.fixture
async def gunter(alice):
    """Alice, playing Gunter."""
    await alice.run("sheet create", name="Gunter")
    await alice.run("d10 set", values=GUNTER)
    return alice


@pytest.fixture
async def ork(gm):
    """The GM, who has the NPC Ork."""
    await gm.run("sheet create", name="Ork", npc=True)
    values = "Wucht 17, Keule 2 (Wucht), Konstitution 4, Leben 23"
    await gm.run("d10 set", values=values, character="Ork")
    return gm
