"""Config files, variables and flags to Settings."""
