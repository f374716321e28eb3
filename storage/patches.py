"""The difference between two JSON documents, kept so that it can be taken back later.

An item of a list is known by its first field, such as a skill's name, or else by its value. So a
patch holds only what differs, and still finds its place after other changes.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

# A value and its position among its siblings, or None where there is no value.
Slot = tuple[int, Any] | None


@dataclass(frozen=True)
class Edit:
    path: tuple[str, ...]
    old: Slot = None
    new: Slot = None


def diff(old: dict[str, Any], new: dict[str, Any]) -> tuple[Edit, ...]:
    return tuple(_diff(old, new, ()))


def is_intact(document: dict[str, Any], patch: Iterable[Edit]) -> bool:
    """Whether all that a patch wrote is still as it left it."""
    for edit in patch:
        *way, key = edit.path
        node: Any = document
        for step in way:
            node = _children(node).get(step)
        if node is None or _children(node).get(key) != (edit.new and edit.new[1]):
            return False
    return True


def revert(
    document: dict[str, Any], patch: Iterable[Edit], tallies: Collection[str] = ()
) -> dict[str, Any]:
    """What has changed again since is kept. A field named in `tallies` moves back by as much."""
    reverted: dict[str, Any] = _revert(document, list(patch), tallies)
    return reverted


def _diff(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[Edit]:
    before, after = (
        {key: (at, value) for at, (key, value) in enumerate(_children(node).items())}
        for node in (old, new)
    )
    for key in before | after:
        was, now = before.get(key), after.get(key)
        if was and now and was[1] == now[1]:
            continue
        if was and now and _are_alike(was[1], now[1]):
            yield from _diff(was[1], now[1], (*path, key))
        else:
            yield Edit((*path, key), was, now)


def _are_alike(old: Any, new: Any) -> bool:
    """Two objects, or two lists that have their common items in the same order."""
    if isinstance(old, list) and isinstance(new, list):
        before, after = _children(old), _children(new)
        return [key for key in before if key in after] == [key for key in after if key in before]
    return isinstance(old, dict) and isinstance(new, dict)


def _revert(node: Any, patch: list[Edit], tallies: Collection[str], depth: int = 0) -> Any:
    children = _children(node)
    deeper: dict[str, list[Edit]] = {}
    returning = []
    for edit in patch:
        key = edit.path[depth]
        old, new = edit.old and edit.old[1], edit.new and edit.new[1]
        if len(edit.path) > depth + 1:
            deeper.setdefault(key, []).append(edit)
        elif key not in children:
            if edit.old and not edit.new:
                returning.append((edit.old[0], key, old))
        elif children[key] != new:
            children[key] = _merged(key, children[key], old, new, tallies)
        elif edit.old:
            children[key] = old
        else:
            del children[key]
    for key, edits in deeper.items():
        if isinstance(children.get(key), dict | list):
            children[key] = _revert(children[key], edits, tallies, depth + 1)
    items = list(children.items())
    for at, key, value in sorted(returning, key=lambda each: each[0]):
        items.insert(at, (key, value))
    return dict(items) if isinstance(node, dict) else [value for _, value in items]


def _merged(key: str, now: Any, old: Any, new: Any, tallies: Collection[str]) -> Any:
    """A value that went from `old` to `new`, and has changed again since."""

    def takes_a_field(edit: Edit) -> bool:
        plain = edit.new is not None and not isinstance(edit.new[1], dict | list)
        return plain and not edit.old and len(edit.path) == 1 and edit.path[0] not in tallies

    if key in tallies and isinstance(now, int):
        return max(now + (old or 0) - (new or 0), 0)
    if isinstance(now, list):
        return _revert(now, list(_diff(old, new, ())), tallies)
    if isinstance(now, dict):  # The object stays, so it keeps the fields that it was made with.
        return _revert(now, [e for e in _diff(old, new, ()) if not takes_a_field(e)], tallies)
    return now


def _children(node: Any) -> dict[str, Any]:
    if not isinstance(node, list):
        return dict(node) if isinstance(node, dict) else {}
    seen = Counter[str]()
    children = {}
    for item in node:
        name = str(next(iter(item.values()), "") if isinstance(item, dict) else item)
        children[f"{seen[name]}:{name}"] = item
        seen[name] += 1
    return children
