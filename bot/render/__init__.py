"""Results as text and pictures. It knows Markdown, but nothing of discord.py."""
