"""The pipeline: `pipeline` for a run, `document` for one input, `passage` for one text in it."""
