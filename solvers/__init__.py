"""The Countdown solvers."""
