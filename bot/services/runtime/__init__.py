"""What keeps games running: memory, posts, time and workers."""
