"""What a form shows."""


def shown(opened):
    """The text in each field of the form that a step opened."""
    boxes = (label["component"] for label in opened.result.modal["components"])
    return {box["custom_id"]: box.get("value") or "" for box in boxes if "options" not in box}
