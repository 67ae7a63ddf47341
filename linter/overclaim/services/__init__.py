"""What lies outside the process: HTTP servers, language models and git."""

# Set for an agent client that we start, whose hooks may start us in turn.
NESTED_VARIABLE = "_OVERCLAIM_NESTED"
