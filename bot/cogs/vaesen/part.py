from bot.play.sheet import Part
from rules.vaesen.sheet import Sheet

VAESEN = Part("vaesen", Sheet)
