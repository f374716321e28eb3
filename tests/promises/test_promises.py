"""What has been released keeps working, and each guard notices when it would not."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from bot.documents import UnreadableDocument, load
from tests.tools import public_names, stored_types

CHECKOUT = Path(__file__).parents[2]


async def test_no_public_name_is_lost_and_each_new_one_is_promised():
    promised, current = public_names.promised(), await public_names.current()
    assert promised - current == set(), "released names must keep working"
    assert current - promised == set(), "run `make docs`"


def test_no_stored_type_changes_and_each_new_one_is_promised():
    promised, current = stored_types.promised(), stored_types.current()
    assert promised - current == set(), "stored games would change: add a migration instead"
    assert current - promised == set(), "run `make docs`"


@dataclass
class Copy:
    """The source in another folder, to be spoiled."""

    folder: object

    def replace(self, file, old, new):
        path = self.folder / file
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture
def copy(tmp_path):
    for name in "bot", "rules", "storage", "tests/tools", "tests/promises":
        shutil.copytree(CHECKOUT / name, tmp_path / name)
    return Copy(tmp_path)


def test_the_guard_of_stored_types_names_each_kind_of_change(copy):
    copy.replace("rules/vaesen/attempt.py", "    stood: bool", "    declined: bool")
    copy.replace("rules/vaesen/attempt.py", "needed: int = 1", "needed: int = 2")
    copy.replace("rules/vaesen/attempt.py", 'HARD = "hard"', 'HARD = "tough"')
    copy.replace("rules/vaesen/sheet.py", "    advantage_used_in: int", "    # int")
    copy.replace(
        "rules/vaesen/sheet.py", "    bonus: int = 1", "    weight: int\n    bonus: int = 1"
    )
    copy.replace("rules/vaesen/sheet.py", "    type: ItemType = ItemType.GEAR", "    type: str")
    script = "from tests.tools.stored_types import *; print(*promised() - current(), sep='\\n')"
    lost = subprocess.check_output([sys.executable, "-c", script], cwd=copy.folder, text=True)

    assert set(lost.splitlines()) >= {
        "record vaesen.roll/attempt/stood is bool",
        "record vaesen.roll/attempt/needed defaults to 1",
        'record vaesen.call/plan/difficulty can be "hard"',
        "sheet vaesen/advantage_used_in is int",
        "sheet vaesen/items[] requires ['name']",
        'sheet vaesen/items[]/type can be "gear"',
    }


@pytest.mark.parametrize("plan", [{"visibility": "whispered"}, {"secrecy": "blind"}])
def test_a_roll_whose_visibility_is_not_recognised_does_not_load(plan):
    kind = stored_types.roots()["record vaesen.roll"]
    stored = {"pool": {"terms": []}, "attempt": {"roll": {"first": [6]}}}
    assert load(kind, stored | {"plan": {"visibility": "blind"}}).plan.visibility == "blind"

    with pytest.raises(UnreadableDocument):
        load(kind, stored | {"plan": plan})
