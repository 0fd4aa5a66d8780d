"""What a league shows to its members, and tells its channel."""
