import itertools
from random import SystemRandom

from rules.dice import roll_dice


def test_each_number_from_the_operating_system_is_one_throw_and_each_throw_one_number():
    system, asked, numbers = SystemRandom(), set(), iter(range(6**3))

    def randrange(stop):
        asked.add(stop)
        return next(numbers)

    system.randrange = randrange
    throws = [roll_dice(system, 3, 6) for _ in range(6**3)]
    assert asked == {6**3}
    assert sorted(throws) == list(itertools.product(range(1, 7), repeat=3))


def test_no_dice_are_no_faces():
    assert roll_dice(SystemRandom(), 0, 6) == ()
