"""Judging the answer to a host's question. A wrong one never scores; a right one scores, or goes to the hosts."""
