"""The doctor's checks of Discord."""
