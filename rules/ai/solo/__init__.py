"""The expert at solo runs. A `Run` holds only what a player sees, and it is given nothing else."""
