"""The tree of a shell line. Any text gives a tree: what makes no sense is passed over."""

import re
from typing import Literal

from overclaim.read.shell.lexer import Heredoc, Lexer, unescaped

_MAX_DEPTH = 16  # keeps recursion, and the copying of nested source, bounded
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)\+?=")
_OPENERS = {"{": "}", "if": "fi", "for": "done", "while": "done", "until": "done", "case": "esac"}
_FILLERS = frozenset({"then", "else", "elif", "do", "}", "fi", "done", "esac"})

Shape = Literal["simple", "group", "branch", "loop"]


class Node:
    """A simple command, or a compound one with a `body`."""

    def __init__(self, shape: Shape = "simple") -> None:
        self.shape = shape
        self.words: list[str] = []
        self.redirects: list[tuple[str, str]] = []
        self.heredoc: Heredoc | None = None
        self.body: list[Node] = []
        self.substitutions: list[list[Node]] = []
        self.joiner = ";"  # to the node before it: `;`, `&&`, `||` or `|`
        self.is_negated = False
        self.is_background = False
        self.is_subshell = False


def printed_by(words: list[str] | tuple[str, ...], stdin: str | None) -> str | None:
    """What `echo`, `printf` or a bare `cat` prints; None for any other command."""
    name, *arguments = words or [""]
    if name in ("cat", "tee") and stdin is not None and (name == "tee" or arguments in ([], ["-"])):
        return stdin
    if name in ("echo", "Write-Host", "Write-Output"):
        option = arguments.pop(0) if arguments and arguments[0] in ("-n", "-e", "-ne", "-en") else ""
        text = " ".join(arguments) + ("" if "n" in option else "\n")
        return unescaped(text) if "e" in option else text
    if name == "printf" and arguments:
        template, *values = arguments[arguments[0] == "--" :] or [""]
        template = unescaped(template)
        if template == "%s\n":
            return "".join(f"{value}\n" for value in values)
        remaining = iter(values)
        return re.sub(r"%[%sdb]", lambda slot: "%" if slot[0] == "%%" else next(remaining, ""), template)
    return None


class Parser:
    def __init__(self, source: str) -> None:
        self._lexer = Lexer(source, self._substitute)
        self._depth = 0
        self._current = Node()

    def nodes(self, closer: str = "") -> list[Node]:
        """The commands up to `closer`, which is consumed."""
        if self._depth >= _MAX_DEPTH:
            return []
        self._depth += 1
        lexer, joiner, is_negated = self._lexer, ";", False
        found: list[Node] = []
        while (operator := lexer.operator()) != "":
            word = "" if operator else lexer.bare_word()
            if closer and closer in (operator, word):
                lexer.take(closer)
                break
            if word in _FILLERS or word == "!":
                lexer.take(word)
                is_negated = word == "!"
            elif operator is None or operator == "(" or "<" in operator or ">" in operator:
                node = self._node(operator or word)
                node.joiner, node.is_negated = joiner, is_negated
                found.append(node)
                joiner, is_negated = ";", False
            else:
                lexer.take(operator)
                joiner = self._joined(operator, joiner, found)
        self._depth -= 1
        return found

    def _joined(self, operator: str, joiner: str, found: list[Node]) -> str:
        if operator == "&" and found and not self._lexer.is_powershell:
            found[-1].is_background = True
        elif operator == ")" and found and len(found[-1].words) == 1:
            found.pop()  # a pattern of `case`
        return {"&&": "&&", "||": "||", "|": "|", "|&": "|"}.get(operator, joiner)

    def _node(self, first: str) -> Node:
        lexer, node = self._lexer, Node()
        if lexer.source.startswith("((", lexer.at):
            node.words = ["((", lexer.until("))", lexer.at + 2)]
        elif first == "[[":
            node.words = ["[[", lexer.until("]]", lexer.at + 2)]
        elif first == "(":
            lexer.take(first)
            node.shape, node.body, node.is_subshell = "group", self.nodes(")"), True
        elif first in _OPENERS and (first == "{" or not lexer.is_powershell):
            lexer.take(first)
            if first in ("for", "case"):
                self._fill(node)
                node.words = []
            node.shape = "group" if first == "{" else "loop" if _OPENERS[first] == "done" else "branch"
            node.body = self.nodes(_OPENERS[first])
        self._fill(node)
        return node

    def _fill(self, node: Node) -> None:
        """Reads the node's words and redirections."""
        lexer, assigned = self._lexer, {}
        while (operator := lexer.operator()) != "":
            self._current = node
            if operator is None:
                if node.shape != "simple" or (lexer.is_powershell and self._script_block(node)):
                    break
                if not node.words and (name := _ASSIGNMENT.match(lexer.source, lexer.at)):
                    lexer.at = name.end()
                    assigned[name[1]] = self._assigned_value()
                else:
                    self._add_word(node)
            elif "<" in operator or ">" in operator:
                self._redirect(node, operator)
            elif operator == "(" and node.words:
                self._parenthesis(node)
            else:
                break
        if not node.words:
            lexer.variables.update(assigned)
        elif lexer.is_powershell and node.words[0].startswith("$") and node.words[1:2] == ["="]:
            self._powershell_assignment(node)

    def _add_word(self, node: Node) -> None:
        is_variable = self._lexer.source.startswith("$", self._lexer.at)
        word = self._lexer.word()
        if node.words:
            node.words.append(word)
        elif word != "export":
            node.words += word.split() if is_variable and not word.startswith("$") else [word]
        if node.words:
            node.words += self._lexer.plain_words()

    def _assigned_value(self) -> str:
        lexer = self._lexer
        return lexer.until(")", lexer.at + 1) if lexer.source.startswith("(", lexer.at) else lexer.word()

    def _powershell_assignment(self, node: Node) -> None:
        if len(node.words) == 3:
            self._lexer.variables[node.words[0][1:]] = node.words[2]
        node.words = node.words[2:]
        node.redirects.append((">", "$null"))

    def _script_block(self, node: Node) -> bool:
        brace = self._lexer.bare_word()
        if brace == "{":
            self._lexer.take(brace)
            node.body = self.nodes("}")
            node.shape = "branch"
        return brace in ("{", "}")

    def _parenthesis(self, node: Node) -> None:
        lexer = self._lexer
        if lexer.source.startswith("()", lexer.at) and not lexer.is_powershell:  # defines a function
            lexer.take("()")
            if lexer.operator() is None and lexer.bare_word() == "{":
                lexer.take("{")
                node.shape, node.words, node.body = "branch", [], self.nodes("}")
        else:
            node.words.append(lexer.nested(1))

    def _redirect(self, node: Node, operator: str) -> None:
        lexer = self._lexer
        lexer.take(operator)
        if lexer.operator() is not None:
            return
        start = lexer.at
        target = lexer.word()
        if operator.endswith("<<<"):
            node.heredoc = Heredoc(body=f"{target}\n")
        elif "<<" in operator:
            node.heredoc = Heredoc(target, expands=lexer.source[start : lexer.at] == target)
            lexer.heredocs.append(node.heredoc)
        else:
            node.redirects.append((operator, target))

    def _substitute(self) -> str | None:
        owner = self._current
        inner = self.nodes(")")
        self._current = owner
        if len(inner) == 1:
            heredoc = inner[0].heredoc
            if (text := printed_by(inner[0].words, heredoc.body if heredoc else None)) is not None:
                return text.rstrip("\n")
        owner.substitutions.append(inner)
        return None
