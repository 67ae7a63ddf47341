"""Shell lines, read without running them: their commands, the files they write, the text they publish.

The parser is our own. tree-sitter-bash rejects a heredoc followed by `;` and takes quadratic time on
some broken lines, which a hook cannot afford. bashlex rejects 11 of 302 real agent calls and is slow to
import. Neither reads PowerShell.
"""

# Programs whose operands name a task of the project, which may run anything.
TASK_RUNNERS = frozenset({"npm", "pnpm", "yarn", "bun", "make", "just", "task", "mise", "turbo", "nx", "tox"})
