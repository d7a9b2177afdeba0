"""What only the command line runs: training, mining puzzles and measuring balance."""
