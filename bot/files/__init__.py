"""Reads the files that people bring: word lists, quiz packs and plain text."""
