"""The Discord bot and the `countdown` command. Internal: the public API is `solvers`."""
