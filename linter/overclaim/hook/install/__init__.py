"""Adding the hook to an agent's settings, and taking it out again."""
