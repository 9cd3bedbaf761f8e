"""Measures of how good a classifier is, on numpy alone."""
