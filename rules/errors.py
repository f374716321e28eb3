"""How a rule says no."""


class Refusal(Exception):
    """Something asked for that cannot be done. It carries a code and facts, never prose."""

    def __init__(self, code: str, /, **details: object) -> None:
        # Details stay out of the exception's text: they may name a card in someone's hand.
        super().__init__(code)
        self.code = code
        self.details = details


def within(value: int, low: int, high: int, what: object) -> int:
    """The value, if it is in range. `what` is an enum member or a name that the user typed."""
    if not low <= value <= high:
        raise Refusal("out-of-range", what=what, value=value, low=low, high=high)
    return value
