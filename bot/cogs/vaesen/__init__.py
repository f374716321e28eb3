"""The vaesen commands."""
