"""Games in progress: their modes, sessions, clocks and endings."""
