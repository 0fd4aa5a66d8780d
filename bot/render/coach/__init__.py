"""The coach's lessons and sittings, in words."""
