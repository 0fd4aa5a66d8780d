"""Quiz nights: schedules, lobbies, teams and seasons."""
