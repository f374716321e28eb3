"""What can be done at a Vaesen table, each in one transaction."""
