"""What a failed roll costs, and seeing that it is paid."""

from rules.dice import roll_dice
from rules.errors import Refusal
from rules.secrecy import Audience, audience_of
from rules.vaesen import harm, hurts
from rules.vaesen.attempt import Debt
from rules.vaesen.conditions import Harm, harm_meant
from rules.vaesen.happenings import Terrified
from rules.vaesen.plan import Visibility
from rules.vaesen.roll import SIX
from rules.vaesen.scene import Context, Person, Scene, Sequel, SkillTest
from rules.vaesen.traits import Condition, Kind


def payments(test: SkillTest, person: Person) -> tuple[Harm, ...]:
    """With toughness or a track, every condition comes to the same."""
    kind = test.plan.skill.kind
    ways = test.attempt.payments(person.sheet, kind)
    return ways if person.sheet.takes_conditions(kind) else ways[:1]


def is_unpaid(test: SkillTest) -> bool:
    """A blind roll's cost is left to the GM, and is dropped when its roller rolls again."""
    return bool(test.attempt.debts) and (not _blind(test) or (test.latest and not test.lapsed))


def unpaid(scene: Scene, person_id: int) -> list[SkillTest]:
    return [*filter(is_unpaid, scene.rolls_of(person_id))]


def require_paid(scene: Scene, person: Person) -> None:
    if not scene.asker.may_see(audience_of(person)):
        return
    for test in unpaid(scene, person.id):
        # A blind roll's cost blocks no roll, since a refusal would give its result away.
        if scene.asker_sees(test) and not _blind(test):
            raise Refusal("cost-unpaid", roll=test.id, name=person.name)
    for hurt_id in hurts.waiting(scene, person.id):
        raise Refusal("harm-unplaced", hurt=hurt_id, name=person.name)


def pay(scene: Scene, test: SkillTest, person: Person, chosen: Harm, context: Context) -> Scene:
    sheet, suffered = harm.suffer(person, chosen, context, test.attempt.debts[0])
    audience = audience_of(person) if test.audience is Audience.TABLE else test.audience
    sequel = Sequel(person.name, person.npc, suffered)
    scene = scene.after(suffered, person.id, audience, sheet)
    return scene.with_roll(test.id, sequel, attempt=test.attempt.pay())


def collect(scene: Scene, roll_id: int, context: Context) -> Scene:
    """Apply every cost that is due and leaves the player nothing to choose."""
    while True:
        test = scene.rolls[roll_id]
        person = scene.roller(test)
        if person is None or not test.attempt.final or not test.attempt.debts:
            return scene
        match payments(test, person):
            case [] if test.attempt.debts[0] is Debt.FEAR:
                scene = _frighten(scene, test, person, context)
            case []:
                scene = scene.with_roll(roll_id, attempt=test.attempt.pay())
            case [only]:
                scene = pay(scene, test, person, only, context)
            case _:
                return scene


def pay_first(scene: Scene, roll_id: int, context: Context) -> Scene:
    """Without a push, and on the first free conditions."""
    stood = scene.with_roll(roll_id, attempt=scene.rolls[roll_id].attempt.stand())
    scene = collect(stood, roll_id, context)
    while (test := scene.rolls[roll_id]).attempt.debts and (person := scene.roller(test)):
        paid = pay(scene, test, person, payments(test, person)[0], context)
        scene = collect(paid, roll_id, context)
    return scene


def pay_all(scene: Scene, person_id: int, context: Context) -> Scene:
    for test in unpaid(scene, person_id):
        scene = scene if _blind(test) else pay_first(scene, test.id, context)
    return hurts.place_all(scene, person_id, context)


def take(scene: Scene, person_id: int, condition: Condition, context: Context) -> Scene:
    return give(scene, person_id, harm_meant(scene.people[person_id].sheet, condition), context)


def give(scene: Scene, person_id: int, given: Harm, context: Context) -> Scene:
    """Applying by hand what a roll or a blow is waiting for pays it, so that it is paid once."""
    person = scene.people[person_id]
    for test in unpaid(scene, person_id):
        if scene.asker_sees(test) and given in payments(test, person):
            return pay(scene, test, person, given, context)
    if isinstance(given, Condition):
        for hurt_id in hurts.waiting(scene, person_id, given.kind):
            return hurts.place_one(scene, hurt_id, given, context)
    return harm.inflict(scene, person_id, given, context)


def _frighten(scene: Scene, test: SkillTest, person: Person, context: Context) -> Scene:
    terrified = Terrified(*roll_dice(context.random, 1, SIX))
    sequel = Sequel(person.name, npc=False, event=terrified)
    scene = scene.with_roll(test.id, sequel, attempt=test.attempt.pay(), hurt=scene.new_id)
    scene = scene.after(terrified, person.id)
    hurt_id = scene.new_id
    scene = hurts.deal(scene, person.id, Kind.MENTAL, test.attempt.shortfall, context)
    return scene.with_hurt(hurt_id, terror=terrified.rounds)


def _blind(test: SkillTest) -> bool:
    return test.plan.visibility is Visibility.BLIND
