"""Who meets whom in a tournament, and who stands where."""
