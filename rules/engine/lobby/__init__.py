"""How people are stored, and how their games begin."""
