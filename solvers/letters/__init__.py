"""The letters round and the conundrum."""
