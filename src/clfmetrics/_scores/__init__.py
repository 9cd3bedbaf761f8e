"""From scores to rankings, curves, areas and predicted classes."""
