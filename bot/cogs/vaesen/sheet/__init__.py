"""Vaesen's part of the sheet."""
