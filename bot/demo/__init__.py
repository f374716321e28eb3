"""The real bot on a simulated Discord, for the demo and for the tests."""
