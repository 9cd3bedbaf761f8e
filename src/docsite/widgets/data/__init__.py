"""What the figures draw, where the package computes it: a module a lesson, a function a figure."""
