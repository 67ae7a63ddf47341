"""Loading and compiling rule files."""
