import pytest

from rules.facedown import split
from tests.support.checks import refusal


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("1,000, 2,000", ["1,000", "2,000"]),
        ("$500, $1,000,000", ["$500", "$1,000,000"]),
        ("1,5 kg, 2,5 kg", ["1,5 kg", "2,5 kg"]),
        ("1,5/2,5", ["1,5", "2,5"]),
        ("1,000;2,000", ["1,000", "2,000"]),
        ("1,2,3,none", ["1", "2", "3", "none"]),
        ("50,100,200", ["50", "100", "200"]),
        ("1d4,1d6,", ["1d4", "1d6"]),
        ("1/2, 3/4", ["1/2", "3/4"]),
        ("Fight (sword, axe), Flee [north; south]", ["Fight (sword, axe)", "Flee [north; south]"]),
        ('"Yes, please", „Nein, danke“', ['"Yes, please"', "„Nein, danke“"]),
        ('6" nail, 9" nail', ['6" nail', '9" nail']),
        ("Yes ;), No :(, Maybe :)", ["Yes ;)", "No :(", "Maybe :)"]),
        ("1.000,50, 2.000,50", ["1.000,50", "2.000,50"]),
        ("24/12 / 25/12", ["24/12", "25/12"]),
        ("Fight; Run or hide", ["Fight", "Run or hide"]),
        ("Yes, please | No", ["Yes, please", "No"]),
    ],
)
def test_choices_are_split_where_they_were_meant_to_be(typed, choices):
    assert split(typed) == choices


@pytest.mark.parametrize(
    "typed",
    [
        *["1,000,2,000", "1,500,2,750", "1,5,2,5", "1,500 or 2,500", "1,2,3, 4", "2,5 kg,3 kg"],
        *["none,1,000", "1, 2,3", "10,20, 30"],
    ],
)
def test_commas_that_could_be_either_are_refused(typed):
    with refusal("facedown-commas"):
        split(typed)


@pytest.mark.parametrize("typed", ["Rock, Paper or Scissors", "A, B, and C", "Ja, Nej, eller Pass"])
def test_a_last_choice_that_could_be_two_is_refused(typed):
    with refusal("facedown-or"):
        split(typed)
