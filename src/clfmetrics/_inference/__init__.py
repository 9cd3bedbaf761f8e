"""How far a result may be from the truth: intervals, the bootstrap and comparisons."""
