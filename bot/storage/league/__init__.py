"""Leagues and their members."""
