"""A command's words: the program under its wrappers, and its options."""

from collections.abc import Container, Sequence
from typing import NamedTuple

# A wrapper runs the rest of its words. Each has its options that take a value, and its count of operands.
_UV = (
    "--with --with-requirements --python -p --project --directory --group --extra --package --from --env-file"
)
_NODE = "--filter -F -C --dir --prefix -w --workspace --cwd -p --package"
_CONTAINER = (
    "-e --env -w --workdir -u --user -v --volume --name --network -p --env-file --platform --entrypoint"
)
_WRAPPERS: dict[str, tuple[str, int]] = {
    **dict.fromkeys(("time", "nohup", "exec", "command", "corepack", "stdbuf", "unbuffer", "wsl"), ("", 0)),
    **dict.fromkeys(("caffeinate", "xvfb-run", "cross-env", "winpty", "nyc", "c8", "xcrun"), ("", 0)),
    **dict.fromkeys(("rtk", "rtk test", "rtk err", "rtk proxy", "bundle exec", "mise exec"), ("", 0)),
    **dict.fromkeys(("poetry run", "pipenv run", "pdm run", "rye run", "pipx run", "devbox run"), ("", 0)),
    **dict.fromkeys(("uv run", "uvx"), (_UV, 0)),
    **dict.fromkeys(
        ("conda run", "mamba run", "micromamba run", "pixi run"), ("-n --name -p --prefix -e", 0)
    ),
    **dict.fromkeys(("npx", "bunx", "pnpx", "npm exec", "bun x"), ("-p --package -w --workspace", 0)),
    **dict.fromkeys(("pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx"), (_NODE, 0)),
    **dict.fromkeys(("docker exec", "docker run", "podman exec", "podman run"), (_CONTAINER, 1)),
    **dict.fromkeys(
        ("compose exec", "compose run", "docker-compose exec", "docker-compose run"), (_CONTAINER, 1)
    ),
    **dict.fromkeys(("timeout", "gtimeout"), ("-s -k --signal --kill-after", 1)),
    "kubectl exec": ("-n -c --namespace --container", 1),
    "direnv exec": ("", 1),
    "rustup run": ("", 1),
    "coverage run": ("--source --rcfile --include --omit", 0),
    "dotenv": ("-e -f", 0),
    "env": ("-u -C", 0),
    "nice": ("-n", 0),
    "sudo": ("-u -g", 0),
    "xargs": ("-I -n -P -d -L", 0),
}
_SUFFIXES = (".exe", ".cmd", ".bat", ".js", ".mjs", ".cjs", ".phar")
_MAX_WRAPPERS = 8


class Arguments(NamedTuple):
    options: tuple[tuple[str, str], ...]  # in order; a switch has an empty value
    operands: tuple[str, ...]

    def values(self, *names: str) -> list[str]:
        return [value for name, value in self.options if name in names]


def program(word: str) -> str:
    """The name alone: `.venv/bin/pytest` and `pytest.exe` are both `pytest`."""
    name = word.replace("\\", "/").rpartition("/")[2]
    name = name.rpartition(".")[0] if name.endswith(_SUFFIXES) else name
    name = name[:1] + name[1:].partition("@")[0]
    return "python" if name.rstrip("0123456789.") in ("python", "py", "pypy") else name


def split_arguments(words: Sequence[str], valued: Container[str] = ()) -> Arguments:
    """Reads words as getopt does. `valued` holds the options that take a value."""
    options, operands = [], []
    rest = iter(words)
    for word in rest:
        if word == "--":
            operands += list(rest)
        elif not word.startswith("-") or word == "-":
            operands.append(word)
        elif word.startswith("--") or word in valued:
            name, equals, value = word.partition("=")
            options.append((name, next(rest, "") if name in valued and not equals else value))
        else:
            for at, letter in enumerate(word[1:], 2):
                takes_value = f"-{letter}" in valued
                options.append((f"-{letter}", (word[at:] or next(rest, "")) if takes_value else ""))
                if takes_value:
                    break
    return Arguments(tuple(options), tuple(operands))


def after_options(words: Sequence[str], valued: Container[str], start: int = 1) -> int:
    """The index of the first word from `start` that is no option, option's value or assignment."""
    while start < len(words) and (words[start].startswith(("-", "+")) or "=" in words[start]):
        start += 2 if words[start] in valued else 1
    return start


def subcommand(words: Sequence[str]) -> tuple[str, Sequence[str]]:
    """The verb of a `git` or `gh` call, and the words after it."""
    at = after_options(words, ("-C", "-c", "--git-dir", "--work-tree", "-R", "--repo"))
    return (words[at], words[at + 1 :]) if at < len(words) else ("", ())


def unwrapped(words: Sequence[str]) -> tuple[str, ...]:
    """The command that does the work: `timeout 60 uv run python -m pytest -q` is `pytest -q`."""
    for _ in range(_MAX_WRAPPERS):
        if not words:
            return ()
        words = (program(words[0]), *words[1:])
        start = _wrapped_at(words)
        if not 0 < start < len(words):
            break
        words = words[start:]
    return tuple(words)


def _wrapped_at(words: Sequence[str]) -> int:
    name = words[0]
    if name == "python":
        at = after_options(words, ("-W", "-X"))
        return at if "-m" in words[:at] else 0
    if name in ("node", "php"):
        return int(len(words) > 1 and ("node_modules" in words[1] or "vendor/" in words[1]))
    if name == "nix":
        return next((at + 1 for at, word in enumerate(words) if word in ("-c", "--command")), 0)
    if words[:2] == ("command", "-v"):
        return 0
    if words[:2] == ("docker", "compose"):
        return 1
    verb = after_options(words, ("--filter", "-F", "-C", "--dir", "--prefix", "--cwd", "--directory", "-f"))
    if verb < len(words) and (wrapper := _WRAPPERS.get(f"{name} {words[verb]}")):
        start = verb + 1
    elif wrapper := _WRAPPERS.get(name):
        start = 1
    else:
        return 0
    start = after_options(words, wrapper[0].split(), start) + wrapper[1]
    return start + (start < len(words) and words[start] == "--")
