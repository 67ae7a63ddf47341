"""`--review`: a model reads a text against its evidence. Its answer is checked, and only adds findings."""
