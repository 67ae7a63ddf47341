"""Puts rewrites and ignore comments into a text, and leaves the rest of it as it is."""
