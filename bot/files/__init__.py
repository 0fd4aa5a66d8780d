"""The files that people bring and keep: word lists, quiz packs and plain text."""
