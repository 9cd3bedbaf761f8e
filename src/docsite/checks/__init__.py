"""The pages as tests: fences, the numbers in prose, and parity between the languages."""
