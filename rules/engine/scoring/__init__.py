"""What results count for: ratings, seasons, records and streaks."""
