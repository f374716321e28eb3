import pytest

from rules.choices import split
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
        ("Yes, please | No", ["Yes, please", "No"]),
    ],
)
def test_choices_are_split_where_they_were_meant_to_be(typed, choices):
    assert split(typed) == choices


@pytest.mark.parametrize(
    "typed",
    [
        *["1,000,2,000", "1,500,2,750", "1,5,2,5", "1,500 or 2,500", "1,2,3, 4", "2,5 kg,3 kg"],
        "none,1,000",
    ],
)
def test_commas_that_could_be_either_are_refused(typed):
    with refusal("facedown-commas"):
        split(typed)
