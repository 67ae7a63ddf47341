"""Rewrites: suggested from templates, worded by an LLM, and applied to files."""
