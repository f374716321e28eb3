"""Free dice in the usual notation, and macros that save them on a sheet."""
