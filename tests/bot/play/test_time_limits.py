"""A deadline as it is typed, in any of the three languages."""

import pytest

from bot.reading.deadlines import DAY, HOUR, minutes_in
from tests.support.checks import logged, refusal

MEANT = {
    90: ["1h30", "1h 30", "1,5 Std.", "1 hour and 30 minutes", "1 tim, 30 min", "1.5h"],
    60 * HOUR: ["2d12", "2d 12h", "12h2d", "2 dygn och 12 timmar", "2 Tage und 12 Stunden", "2,5d"],
    7 * DAY: ["1w", "1 Week", "a week", "1v", "om en vecka", "1 Wo.", "in einer Woche"],
    10 * DAY: ["1w3", "1 vecka 3 dagar", "in 10 Tagen"],
    DAY + HOUR + 5: ["1d1h5", "1d\u00a01h05"],
}


@pytest.mark.parametrize(("minutes", "ways"), MEANT.items())
def test_each_way_to_say_it_gives_the_same_time(minutes, ways):
    assert {way: minutes_in(way) for way in ways} == dict.fromkeys(ways, minutes)


@pytest.mark.parametrize(
    "typed",
    [
        "2d30",
        "5m30",
        "1h90",
        "2d12d",
        "5w",
        "1.30h",
        "1.000 min",
        "1,5m",
        "1:30",
        "18.25",
        "1h and",
    ],
)
def test_what_could_mean_something_else_is_refused(typed):
    with refusal("conflict-bad-deadline"):
        minutes_in(typed)


async def test_it_is_suggested_and_set_as_it_is_meant(stage, alice):
    assert await alice.suggestions("facedown", "deadline", "2d12") == ["60 hours"]
    asked = await alice.run("facedown", question="Go?", deadline="2d12")
    assert f"<t:{int((await logged(stage))[0].at.timestamp()) + 60 * 3600}:R>" in asked.text
