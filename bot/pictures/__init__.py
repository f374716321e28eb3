"""Dice, cards and charts as PNGs. They take plain numbers and words, and know no game."""
