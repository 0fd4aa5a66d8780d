"""Leagues: who plays whom, the weeks, and the tables."""
