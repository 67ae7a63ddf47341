"""An error that nobody expected, in one line."""

import os
from traceback import extract_tb


def describe_bug(error: Exception) -> str:
    frame = extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({os.path.basename(frame.filename)}:{frame.lineno})"
