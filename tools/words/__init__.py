"""The sources of the bundled word list, and the lists that adjust it."""
