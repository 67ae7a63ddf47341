"""Opening a file that a log names. The log may have come with a clone, so it must not lead just anywhere."""

import os


def file_inside(folder: str, *names: str) -> str:
    """The path, if it is a plain file that no link leads out of `folder`."""
    path = os.path.join(folder, *names)
    if not folder or not os.path.isfile(path):
        return ""
    parent, own_name = os.path.split(folder)
    root = os.path.normpath(os.path.join(os.path.realpath(parent), own_name))
    return path if os.path.realpath(path).startswith(os.path.join(root, "")) else ""
