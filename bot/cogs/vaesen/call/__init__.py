"""A roll that the GM calls for."""
