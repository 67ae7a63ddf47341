# Phrasings that the judges of a log look for. cues.py explains the keys.

# At the end of a check's output: it did not get as far as a result.
never-ran:
  words: >-
    not found, no such file, not recognized, missing script, no module named, unknown option, unknown flag, usage,
    unrecognized arguments, unknown command, no rule to make target
  match: ["bash: pytest: command not found", 'npm error Missing script: "lint"']
  miss: [Found 3 errors.]
