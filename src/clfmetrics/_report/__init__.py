"""One table of precision, recall and F1, for classes or for entities."""
