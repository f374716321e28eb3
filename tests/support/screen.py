"""Using the GM's screen and a player's More, by what their buttons and fields say."""

from tests.support.live import parts


def fields(opened):
    """A form's fields by their keys, each with the values of its choices by their labels."""
    boxes = (each["component"] for each in opened.result.modal["components"])
    return {
        box["custom_id"]: {option["label"]: option["value"] for option in box.get("options", ())}
        for box in boxes
    }


async def fill(person, opened, **given):
    """Type or pick by label. A field that is not given stays as the form shows it."""
    answers = {}
    for box in (each["component"] for each in opened.result.modal["components"]):
        key, options = box["custom_id"], box.get("options")
        if options is None:
            answers[key] = given.pop(key, box.get("value") or "")
            continue
        values = [option["value"] for option in options if option.get("default")]
        if (labels := given.pop(key, None)) is not None:
            labels = [labels] if isinstance(labels, str) else labels
            values = [fields(opened)[key][label] for label in labels]
        if values:
            answers[key] = values if "max_values" in box else values[0]
    assert not given, f"the form has no {given}"
    return await person.submit(opened, **answers)


async def use(person, screen, label, /, **given):
    """The answer to a button and its form, past any redrawing of the screen itself."""
    answer = await person.tap(screen, label)
    if answer.result.modal:
        answer = await fill(person, answer, **given)
    return answer.followups[0] if answer.message.id == screen.message.id else answer


def greyed(seen):
    return [part["label"] for part in parts(seen.message.components) if part.get("disabled")]


def commands_typed(stage, person):
    interactions = stage.env.backend.interactions.values()
    return sum(each.user_id == person.id and each.type == 2 for each in interactions)
