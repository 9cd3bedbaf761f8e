"""From true and predicted classes to counts, and from counts to metrics."""
