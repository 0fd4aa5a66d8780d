"""The stories, in a module for each area."""
