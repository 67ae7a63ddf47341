"""The entry point, and the one place that turns errors into exit codes."""

import gc
import sys
from collections.abc import Sequence

COLLECTION_THRESHOLDS = (100_000, 200, 100)


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is not None:
        return _dispatch(list(arguments))
    # The process is ours. It makes millions of small objects and almost no cycles, so collecting often
    # would be a tenth of a run, and collecting at its end a tenth of a short one.
    gc.set_threshold(*COLLECTION_THRESHOLDS)
    try:
        return _dispatch(None)
    finally:
        gc.freeze()


def _dispatch(arguments: Sequence[str] | None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if _is_hook(words):  # click is slow to load, and exits 2 on a usage error, which blocks an agent
        from overclaim.hook.main import serve

        words.remove("hook")
        return serve(words)
    return _exit_code(words, arguments)


def _exit_code(words: Sequence[str], arguments: Sequence[str] | None) -> int:
    from overclaim.cli import console
    from overclaim.cli.exit_codes import CLOSED_PIPE, COULD_NOT_RUN, INTERRUPTED
    from overclaim.model.errors import OverclaimError

    console.prepare_streams()
    try:
        if _is_plain_check(words):
            from overclaim.cli.check_run import run_check

            code = run_check(words[1:])
        else:
            from overclaim.cli.main import run

            code = run(arguments)
        sys.stdout.flush()
        return code
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return CLOSED_PIPE
    except OverclaimError as error:
        console.error(str(error))
    except OSError as error:
        console.error(str(OverclaimError(error.strerror or str(error), error.filename)))
    except MemoryError:
        console.error("out of memory; lint fewer or smaller files at once")
    except Exception as error:
        from overclaim.model.bugs import describe_bug

        console.error(f"a bug in overclaim stopped the run; please report it: {describe_bug(error)}")
    finally:
        console.settle_streams()
    return COULD_NOT_RUN


def _is_hook(words: Sequence[str]) -> bool:
    command = next((word for word in words if not word.startswith("-")), None)
    return command == "hook" and "--help" not in words and "-h" not in words


def _is_plain_check(words: Sequence[str]) -> bool:
    """Paths alone, as pre-commit passes them, need no parser, which is a quarter of a short run.

    On Windows, click expands their wildcards.
    """
    has_options = any(word.startswith("-") for word in words)
    return words[:1] == ["check"] and not has_options and sys.platform != "win32"


if __name__ == "__main__":
    sys.exit(main())
