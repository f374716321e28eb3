"""Any dice, behind a player's More."""

from bot.play.tools import Asking, Command, Fields, Given, Tool, Tools, command


def _form(asking: Asking) -> Fields:
    secret = asking.several("extras", asking.choices("extras", "secret"))
    return [asking.field("dice", required=True), secret]


def _dice(given: Given) -> Command:
    typed, private = given.text("dice"), given.has("extras", "secret")
    return command("dice", expression=typed, character=given.character, private=private)


TOOLS = Tools(player=[Tool("dice", _dice, _form)])
