"""The table's headquarters."""
