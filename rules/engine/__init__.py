"""The async engine. It runs games, clocks and tournaments on its store, and knows nothing of Discord."""
