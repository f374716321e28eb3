"""Reading a file that anyone may have edited. One that is too large is refused first."""

from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError
from pydantic_core import PydanticKnownError

from bot.text.typed import MAX_ENTRIES, clean_name, clean_note
from rules.errors import Refusal

M = TypeVar("M", bound=BaseModel)
Name = Annotated[str, AfterValidator(clean_name)]
Note = Annotated[str, AfterValidator(clean_note)]
MAX_NESTING = 50
# Over twice what the fullest legal sheet has.
MAX_LIST, MAX_VALUES = 1000, 50_000


def _no_flag(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("true and false are not numbers")
    return value


def _few(value: object) -> object:
    if isinstance(value, list | dict) and len(value) > MAX_ENTRIES:
        sizes = {"field_type": "List", "max_length": MAX_ENTRIES, "actual_length": len(value)}
        raise PydanticKnownError("too_long", sizes)
    return value


# Counts a list or an object before its entries are checked, since each bad one costs memory.
Few = BeforeValidator(_few)
Whole = Annotated[int, BeforeValidator(_no_flag)]


def decoded(data: bytes) -> str:
    from bs4 import UnicodeDammit  # Here, so that only the process that reads a file loads it.

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def read(model: type[M], key: str, data: Any) -> M:
    """The data under `key` as a model, or a refusal that names the place that does not fit."""
    try:
        return model.model_validate({} if data is None else data)
    except ValidationError as error:
        problem = error.errors()[0]
        # pydantic ends the place of an unknown key with a mark of its own.
        path = [key, *(str(step) for step in problem["loc"] if step != "[key]")]
        place = ".".join(filter(None, path))
        if problem["type"] == "too_long":
            limit = problem["ctx"]["max_length"]
            raise Refusal("file-too-many", place=place, limit=limit) from None
        raise Refusal("file-bad-value", place=place) from None


def require_few_brackets(text: str) -> None:
    """Before parsing, since each empty list in a file takes twenty times its size in memory."""
    if text.count("[") + text.count("{") > 2 * MAX_VALUES:
        raise Refusal("file-too-much", limit=MAX_VALUES)


def require_small(document: Any) -> None:
    """It looks at no more than `MAX_VALUES` values, however many there are."""
    values = 0
    nests: list[tuple[tuple[object, ...], Any]] = [((), document)]
    while nests:
        path, nest = nests.pop()
        if not isinstance(nest, dict | list):
            continue
        if len(path) >= MAX_NESTING:
            raise Refusal("import-too-deep", limit=MAX_NESTING)
        if len(nest) > MAX_LIST and path:
            raise Refusal("file-too-many", place=".".join(map(str, path)), limit=MAX_LIST)
        if (values := values + len(nest)) > MAX_VALUES:
            raise Refusal("file-too-much", limit=MAX_VALUES)
        entries = nest.items() if isinstance(nest, dict) else enumerate(nest)
        nests += [((*path, key), each) for key, each in entries if isinstance(each, dict | list)]
