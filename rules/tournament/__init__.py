"""Who meets whom in an event, and who stands where. Players see the word *event*; in the code that is taken."""
