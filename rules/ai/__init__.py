"""Computer players, and the arithmetic that measures them."""
