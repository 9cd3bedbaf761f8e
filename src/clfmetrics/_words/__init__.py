"""Translated words."""
