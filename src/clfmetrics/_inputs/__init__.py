"""The caller's arrays, labels and weights, checked once."""
