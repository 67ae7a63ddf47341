"""What lies outside the process: HTTP servers, language models and git."""
