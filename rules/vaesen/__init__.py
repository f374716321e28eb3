"""Vaesen: d6 pools, pushing and conditions."""
