"""What is held on a user or a server: showing it, handing it over and erasing it."""
