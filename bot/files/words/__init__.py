"""Importing a word list."""
