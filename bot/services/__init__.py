"""What the bot does, whichever face it wears: load, step, commit, publish."""
