"""Scripts that build the data the solvers ship with."""
