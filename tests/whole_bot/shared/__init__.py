"""Tests that share a bot. Each has a new server, new people and the same seed, and its games are ended after it.

A file here asks for the event loop that they share, with `pytest.mark.asyncio(loop_scope="session")`. A test may
restart the bot, but not with other settings. For those, or to open the daily, which locks its tiles for the rest of
the day, mark the file `bot_of_its_own(**settings)`.
"""
