"""Rewrites that would be true."""
