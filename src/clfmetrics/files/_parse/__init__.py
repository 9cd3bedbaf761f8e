"""From bytes to a table. Nothing here knows what a column is for."""
