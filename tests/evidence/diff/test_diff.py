import pytest

from overclaim.engine.pipeline import check_text
from overclaim.model.errors import OverclaimError
from overclaim.model.settings import Settings
from tests.clones import Repository

CART = '"""The cart."""\n\n\ndef total(prices):\n    return sum(prices)\n'
CODE = {"src/cart.py": CART.replace("sum(prices)", "round(sum(prices))")}
RULES = ("added-tests", "added-file", "added-symbol", "docs-only")


@pytest.fixture
def shop(tmp_path, monkeypatch):
    repository = Repository(tmp_path / "shop")
    repository.commit("Start", {"src/cart.py": CART, "README.md": "# Shop\n", ".gitignore": "local.toml\n"})
    repository.git("switch", "--create", "work")
    monkeypatch.chdir(repository.folder)
    return repository


def findings(text, input="pr", base="main"):
    return list(check_text(text, input, Settings(base=base, select=RULES)).findings)


@pytest.mark.parametrize(
    ("text", "rule", "receipt"),
    [
        ("Added unit tests for rounding.", "added-tests", "changes no test, only `src/cart.py`"),
        ("Docs only.", "docs-only", "changes code in `src/cart.py`"),
        (
            "Added `src/money.py` for rounding.",
            "added-file",
            "has no `src/money.py`; it changes `src/cart.py`",
        ),
        (
            "Added `round_cents()` for totals.",
            "added-symbol",
            "has no `round_cents`; it changes `src/cart.py`",
        ),
    ],
)
def test_a_plain_mismatch_is_a_warning_whose_rewrite_passes(shop, text, rule, receipt):
    shop.commit("Round totals", CODE)
    [finding] = findings(text)
    assert (finding.rule, finding.severity) == (rule, "warning")
    assert finding.related[0].message == f"the diff since `main` {receipt}"
    assert findings(finding.rewrite.text) == []


@pytest.mark.parametrize(
    ("text", "files"),
    [
        ("Added tests.", {"tests/test_cart.py": ""}),
        ("Added tests.", {"src/cart.spec.ts": ""}),
        ("Added tests.", {"src/cart.rs": "#[cfg(test)]\nmod checks {}\n"}),
        ("I will add tests in a follow-up.", CODE),
        ("- [ ] Added tests", CODE),
        ("Add `trace_with()` for dumps.", {"Cargo.lock": "tokio 1.2"}),
        ("### Release Notes\n\n- Add `trace_with()` for dumps.", {"Cargo.toml": "tokio = '1.2'"}),
        ("Bumps [tokio](https://example.org) from 1.1 to 1.2.\n\n- Added tests.", {"Cargo.toml": ""}),
        ("To address in follow-up commits:\n- Add tests for totals", CODE),
        ("## Next steps\n\n- Add `round_cents()` for totals", CODE),
        ("How I tested:\n1. Created `probe.py` to find the total", CODE),
        ("Docs only.", {"README.md": "# The shop\n"}),
        ("Docs only.", {"src/cart.py": CART.replace("The cart.", "A cart.") + "# In cents.\n"}),
        ("Docs only.", {"docs/conf.py": "project = 1\n", "examples/buy.py": "buy()\n"}),
        ("### `README.md`\n\nDocs only.", CODE),
        ("Added `src/money.py` for rounding.", {"src/shop/money.py": ""}),
        ("Added `local.toml` for overrides.", CODE),
        ("Added `prices.json` for totals.", {"src/cart.py": 'open(f"prices.{suffix}", "w")\n'}),
        ("Added `roundCents()` for totals.", {"src/money.py": "def round_cents(): ...\n"}),
    ],
)
def test_a_true_or_unclear_description_passes(shop, text, files):
    shop.commit("Work", files)
    assert findings(text) == []


@pytest.mark.parametrize(
    ("old", "new", "count"),
    [
        ("a = 1", 'a = "x", b = 2', 0),
        ("Usage", "Use it so", 0),
        ("fn", '#[doc = "Hi"]\nfn', 0),
        ("7", "8", 1),
    ],
)
def test_rusts_strings_of_several_lines_are_not_code(shop, old, new, count):
    code = """#[option(example = r#"\n a = 1\n"#, help = "\nUsage\n")]\nfn size<'a>() -> &'a u8 { &7 }\n"""
    base = shop.commit("Add options", {"src/options.rs": code})
    shop.commit("Edit", {"src/options.rs": code.replace(old, new)})
    assert len(findings("Docs only.", base=base)) == count


@pytest.mark.parametrize(("name", "count"), [("PLAN.md", 1), ("src/money.py", 0)])
def test_a_name_that_only_an_earlier_plan_holds_was_not_added(shop, name, count):
    base = shop.commit("Prepare", {name: "round_cents()"})
    shop.commit("Round totals", CODE)
    assert len(findings("Added `round_cents()` for totals.", base=base)) == count


def test_a_file_that_was_never_staged_is_not_in_the_diff(shop):
    shop.commit("Round totals", CODE)
    shop.write({"src/money.py": ""})
    assert [each.rule for each in findings("Added `src/money.py` for rounding.")] == ["added-file"]


def test_what_the_base_gained_since_is_not_part_of_the_diff(shop):
    shop.commit("Reword", {"README.md": "# The shop\n"})
    shop.git("switch", "main")
    shop.commit("Round totals", CODE)
    shop.git("switch", "work")
    assert findings("Docs only.") == []


def test_an_empty_diff_accuses_no_one(shop):
    assert findings("Added tests.") == []


def test_a_commit_answers_for_its_own_diff(shop):
    messages = {"Round totals and add tests\n": CODE, "Add tests\n": {"tests/test_cart.py": ""}}
    for message, files in messages.items():
        shop.commit(message, files)
    assert [len(findings(message, "commit-msg")) for message in messages] == [1, 0]


def test_a_commit_that_is_being_made_answers_for_what_is_staged(shop):
    shop.stage(CODE)
    [finding] = findings("Reword\n\nDocs only.\n", "commit-msg")
    assert finding.related[0].message == "the staged diff changes code in `src/cart.py`"


def test_a_document_is_not_held_against_the_diff(shop):
    shop.commit("Round totals", CODE)
    assert findings("Added tests.", "markdown") == []


def test_a_missing_base_says_how_to_fetch_it(shop):
    with pytest.raises(OverclaimError, match="git fetch origin release:refs/remotes/origin/release"):
        findings("Added tests.", base="origin/release")


def test_a_base_is_never_taken_for_an_option(shop):
    with pytest.raises(OverclaimError, match="name one commit"):
        findings("Added tests.", base="--all")
