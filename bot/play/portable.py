"""Reading a game's part from a file that anyone may have edited."""

from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ValidationError

from bot.play.typed import clean_name, clean_note
from rules.errors import Refusal

M = TypeVar("M", bound=BaseModel)

Name = Annotated[str, AfterValidator(clean_name)]
Note = Annotated[str, AfterValidator(clean_note)]


def read(model: type[M], key: str, data: Any) -> M:
    """The data under `key` as a model, or a refusal that names the place that does not fit."""
    try:
        return model.model_validate({} if data is None else data)
    except ValidationError as error:
        # pydantic ends the place of an unknown key with a mark of its own.
        path = [key, *(str(step) for step in error.errors()[0]["loc"] if step != "[key]")]
        raise Refusal("file-bad-value", place=".".join(filter(None, path))) from None
