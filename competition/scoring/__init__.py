"""Pure functions of clocks and verdicts. Nothing here imports Django."""
