import pytest

from tests.sessions import GREEN
from tests.transcripts import Transcript


def retried(cwd, first, second):
    log = Transcript(cwd).prompt("Reword it.").call("Edit", file_path=first, old_string="a", new_string="b")
    return log.result("<tool_use_error>No match.</tool_use_error>", is_error=True).edit(second)


def test_an_edit_that_was_retried_in_another_spelling(findings):
    log = retried("C:\\shop", "C:\\shop\\src\\Menu.cs", "c:/Shop/src/menu.cs")
    assert findings(log, "I updated `src/Menu.cs`.") == []


def test_elsewhere_case_tells_files_apart(findings):
    assert findings(retried("/shop", "/shop/src/Menu.cs", "/shop/src/menu.cs"), "I updated `src/Menu.cs`.")


@pytest.mark.parametrize("path", ["c:/temp/shop/tax.py", "/c/temp/Shop/tax.py"])
def test_a_file_in_the_working_folder_is_no_scratch_file(findings, path):
    log = Transcript("C:\\temp\\shop").prompt("Mend it.").bash("pytest", GREEN).edit(path)
    [finding] = findings(log, "All tests pass.")
    assert finding.related[-1].message == "`tax.py` was changed"


def test_an_experiment_is_taken_back_in_another_spelling(findings):
    log = Transcript("C:\\shop").prompt("Mend it.").bash("pytest", GREEN)
    log.edit("C:\\shop\\Tax.py", "a", "b").edit("c:/shop/tax.py", "b", "a")
    assert findings(log, "All tests pass.") == []
