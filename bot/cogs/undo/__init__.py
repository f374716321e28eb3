"""Taking back changes to a sheet, newest first."""
