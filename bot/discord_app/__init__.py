"""The Discord face. No other package imports discord.py."""
