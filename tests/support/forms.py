"""Forms as a person fills them in, who leaves most fields as they were shown."""


def shown(opened):
    """The text in each field of the form that a step opened."""
    boxes = (label["component"] for label in opened.result.modal["components"])
    return {box["custom_id"]: box.get("value") or "" for box in boxes if "options" not in box}


async def alter(person, opened, **fields):
    return await person.submit(opened, **shown(opened) | fields)
