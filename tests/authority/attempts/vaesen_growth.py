"""A forgotten talent, Memento, Advance and the headquarters."""

from dataclasses import replace

from rules.vaesen.sheet import Item
from tests.authority.attempt import ALICE, GM, MEMBERS, command, control


def attempts(world):
    ids, veteran, spa = world.ids, world.ids["Veteran"], Item("Ownspa").key
    yield control(ALICE, "v-add-item", ids["forgetful"], spa)
    yield control(ALICE, "v-add-item", ids["forgetful"], "", values=[str(spa)])
    yield control(ALICE, "v-recover-add", ids["open recovery"], spa)
    yield control(ALICE, "v-memento", veteran)
    yield control(ALICE, "v-memento-heal", veteran, values=["angry"])
    yield control(ALICE, "v-advance", veteran)
    yield control(ALICE, "v-advance-skill", veteran, ids["advance stamp"], values=["force"])
    yield control(ALICE, "v-advance-talent", veteran)
    yield control(ALICE, "v-advance-add", veteran, form={"name": "Ownknack"})

    attic = Item("Attic").key
    for attempt in (
        *(control(MEMBERS, tag) for tag in ("v-hq", "v-hq-export", "v-hq-edit", "v-upgrade-edit")),
        control(MEMBERS, "v-hq-page", 0),
        control(MEMBERS, "v-hq-set", form={"name": "The Mill"}),
        control(GM, "v-hq-set", form={"points": "2"}),
        control(MEMBERS, "v-upgrade-set", "", form={"name": "Cellar", "cost": "2"}),
        control(GM, "v-upgrade-set", "", form={"name": "Cellar"}),
        control(ALICE, "v-upgrade-edit", attic),
        control(ALICE, "v-upgrade-set", attic, form={"name": "Loft"}),
        control(ALICE, "v-upgrade-remove", 0, values=[str(attic)]),
        command(MEMBERS, "vaesen item", name="Cellar", table=True, cost=2),
        command(GM, "vaesen item", name="Cellar", table=True),
        command(GM, "vaesen item", name="Attic", table=True, cost=2),
        command(ALICE, "vaesen item", name="Attic", table=True, remove=True),
    ):
        yield replace(attempt, shares=(("records", ids["headquarters"]),))
