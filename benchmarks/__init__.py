"""Speed and memory, measured against other solvers. Run `python -m benchmarks.speed`."""
