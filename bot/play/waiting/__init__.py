"""What is under way at a table: its fights, its calls and all that it waits for."""
