"""/pool: dice with no sheet, for any Year Zero game, at a table or away from any."""
