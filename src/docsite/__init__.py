"""Builds and tests the tutorial site. Never part of the wheel."""
