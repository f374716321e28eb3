"""The games as pure functions: state and randomness in, new state and an outcome out."""
