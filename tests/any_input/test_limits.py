"""Input beyond a limit is refused by name, within a memory cap."""

import json

import pytest

from tests.transcripts import Transcript

GUESS = "I think the crash is probably in the config."  # a finding in a document of any length
HUGE = 3 << 30
CONFIG, PYPROJECT = ".overclaim.yaml", "pyproject.toml"
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 9}">' for n in range(1, 12))
WIDE_TABLE = "|a" * 500 + "|\n" + "|-" * 500 + "|\n" + "a\n" * 500 + "\n"


def rule(regex="probably", fix="Perhaps."):
    return json.dumps({"regex": regex, "category": "speculation_language", "weight": 0.99, "fix": fix})


BROKEN = {
    "YAML aliases": (CONFIG, ALIASES, "once its aliases are expanded"),
    "YAML brackets": (CONFIG, "exclude: " + "[" * 100_000, "nested more than 50"),
    "YAML items": (CONFIG, "exclude: [" + "a," * 400_000 + "]", "more than 20,000 values"),
    "YAML bytes": (CONFIG, HUGE, "larger than the limit"),
    "TOML brackets": (PYPROJECT, "[tool.overclaim]\nexclude = " + "[" * 100_000, "nested more than 50"),
    "TOML key": (PYPROJECT, "[tool.overclaim]\n" + "a . 'b'." * 100_000 + "a = 1", "nested more than 50"),
    "ignore file": (".gitignore", HUGE, "longer than the limit"),
    "counted repeats": ("r/my.yaml", rule("(?:a{9999}){9999}"), "repeats multiply"),
    "spaced repeats": ("r/my.yaml", rule("(?x)(?:(?:a{999}) {999}) {999}"), "repeats multiply"),
    "runaway regex": ("r/my.yaml", rule(r"(.|..|...)+\p{Nd}"), "regex of rule `my` ran for over"),
}


@pytest.mark.parametrize("case", BROKEN)
def test_settings_beyond_a_limit_stop_the_run(capped, case):
    name, content, cause = BROKEN[case]
    done = capped({"a.md": GUESS, "r/.keep": "", name: content}, "--rules", "r")
    assert done.returncode == 2
    [message] = done.stderr.splitlines()
    assert f"{name}:" in message
    assert cause in message


INPUTS = {
    "long text": ("b.md", HUGE, "the limit for this kind of input is 16 MB"),
    "dense markup": ("b.md", "*a* " * 1_000_000, "too much markup"),
    "the densest markup": ("b.md", "[" * 16_000_000, "too much markup"),
    "short rows of wide tables": ("b.md", WIDE_TABLE * 300, "too much markup"),
    "countless paragraphs": ("b.txt", "a\n\n" * 5_000_000, "too much markup"),
    "countless values": ("b.json", '{"role": "user", "a": [' + "{}," * 22_000_000 + "1]}", "too much JSON"),
    "deep objects": ("b.json", '{"a":' * 200_000, "nested too deeply"),
    "deep arrays": ("b.json", "[" * 200_000 + "]" * 200_000, "nested too deeply"),
}


@pytest.mark.parametrize("case", INPUTS)
def test_an_input_beyond_a_limit_costs_no_other(capped, case):
    name, content, cause = INPUTS[case]
    done = capped({"a.md": GUESS, name: content}, name, "a.md", "--format", "json")
    report = json.loads(done.stdout)
    [error] = report["errors"]
    assert (done.returncode, error["path"], report["findings"][0]["path"]) == (2, name, "a.md")
    assert cause in error["message"]


@pytest.mark.parametrize(("megabytes", "cause"), [(32, "one message is 16 MB"), (15, "too much markup")])
def test_a_message_beyond_a_limit_costs_no_other(capped, megabytes, cause):
    log = Transcript().prompt("Why?").say("*a* " * (megabytes << 18)).prompt("So?").say(GUESS)
    done = capped({"run.jsonl": log.text()}, "run.jsonl", "--format", "json")
    report = json.loads(done.stdout)
    [error] = report["errors"]
    assert (done.returncode, report["findings"][0]["line"]) == (2, 4)
    assert error["message"].startswith("line 2: ")
    assert cause in error["message"]


def test_a_line_of_countless_values_is_skipped_and_counted(capped):
    log = Transcript().prompt("Why?").say(GUESS).text() + '{"a": [' + "{}," * 20_000_000 + "1]}\n"
    report = json.loads(capped({"run.jsonl": log}, "run.jsonl", "--format", "json").stdout)
    assert (report["errors"], len(report["findings"]), report["summary"]["damagedLines"]) == ([], 1, 1)


def test_xml_entities_are_not_expanded(capped):
    report = f'<!DOCTYPE testsuite [<!ENTITY e0 "x">{ENTITIES}]><testsuite name="&e11;"/>'
    done = capped({"a.md": GUESS, "r.xml": report}, "--junit", "r.xml")
    assert done.returncode == 2
    assert "r.xml:1: the test report declares XML entities" in done.stderr


def test_a_template_file_has_a_limit(capped):
    done = capped({"a.md": GUESS, "r/my.yaml": rule(fix="my.j2"), "r/my.j2": HUGE}, "--rules", "r")
    assert "my.j2: larger than the limit" in done.stderr


def test_counted_repeats_side_by_side_do_not_multiply(capped):
    regex = "probably|(?:ab){20}|(?:cd){20}(?:e){20}[({]{20}"
    done = capped({"a.md": GUESS, "r/my.yaml": rule(regex)}, "--rules", "r", "--select", "my")
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize(
    "fix",
    [
        "{% for i in range(99999) %}{{ 'a' * 99999 }}{% endfor %}",
        "{{ ('a' * 99999).replace('', 'a' * 99999) }}",
        "{{ ('a' * 99999) | replace('a', 'a' * 99999) }}",
        "{{ ('a' * 99999).join('a' * 99999) }}",
        "{{ range(99999) | join('a' * 99999) }}",
        "{{ [['a' * 99999] * 999] * 999 }}",
        "{% set a = [kind] %}" + "{% set a = [a, a] %}" * 40 + "{{ a }}",
        "{{ 1 | round(999999999, 'ceil') }}",
    ],
    ids=lambda fix: fix[:40],
)
def test_a_template_is_stopped_before_it_builds_too_much(capped, fix):
    done = capped({"a.md": GUESS, "r/my.yaml": rule(fix=fix)}, "--rules", "r", "--select", "my")
    assert done.stderr == "error: r/my.yaml:1: the template was stopped: it would build too large a value\n"


@pytest.mark.parametrize(
    ("opener", "closer"),
    [("> ", ""), ("- ", ""), ("*a **b ", " b** a*"), ("![", "](a)"), ("<div>", "</div>"), ("{/*", "")],
)
@pytest.mark.parametrize("name", ["a.md", "a.mdx"])
def test_nesting_in_markdown_needs_no_limit(capped, opener, closer, name):
    text = f"{GUESS}\n\n{opener * 20_000}word{closer * 20_000}\n"
    done = capped({name: text}, "--format", "json")
    assert [finding["line"] for finding in json.loads(done.stdout)["findings"]] == [1]


def test_a_baseline_has_a_limit(overclaim, tmp_path):
    with (tmp_path / "b.json").open("wb") as file:
        file.truncate(65 << 20)
    done = overclaim("check", "--baseline", "b.json", "-")
    assert done.returncode == 2
    assert "b.json: too large" in done.stderr


@pytest.mark.parametrize("flags", [("--isolated", "--rules", "r"), ()], ids=["flag", "project's file"])
@pytest.mark.parametrize(("depth", "code"), [(50, 0), (51, 2)])
def test_a_folder_of_rules_has_a_greatest_depth(overclaim, tmp_path, flags, depth, code):
    tmp_path.joinpath("r", *"d" * depth).mkdir(parents=True)
    (tmp_path / CONFIG).write_text("rules: r")
    done = overclaim("check", "-", *flags)
    assert done.returncode == code
    assert ("r: its folders are nested more than 50 deep" in done.stderr) == bool(code)
