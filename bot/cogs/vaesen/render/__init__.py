"""Vaesen as messages."""
