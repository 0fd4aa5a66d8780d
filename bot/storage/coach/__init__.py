"""The coach's lessons."""
