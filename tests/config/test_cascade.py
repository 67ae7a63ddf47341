import pickle
import subprocess
import sys

import pytest

from overclaim.config.cascade import Cascade, load_settings
from overclaim.model.errors import ConfigError


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


@pytest.fixture
def own_file(home):
    return home / ".config" / "overclaim" / "config.yaml"


def test_later_layers_win(tmp_path, own_file, monkeypatch):
    write(own_file, "jobs: 1\nformat: json\nfail-on: note\nmin-confidence: 10\nweights: {a: 0.1, b: 0.1}\n")
    project = write(tmp_path / ".overclaim.yaml", "format: sarif\nfail-on: error\nweights: {b: 0.2}\n")
    monkeypatch.setenv("OVERCLAIM_FAIL_ON", "never")
    monkeypatch.setenv("OVERCLAIM_MIN_CONFIDENCE", "20")
    for _ in ("parsed", "cached"):
        settings = load_settings(str(tmp_path), flags={"min-confidence": 30})
        assert (settings.jobs, settings.format, settings.fail_on, settings.min_confidence) == (
            1,
            "sarif",
            "never",
            30,
        )
        assert settings.weights == {"a": 0.1, "b": 0.2}
        assert (settings.origins["format"], settings.origins["fail-on"]) == (
            f"{project}:1",
            "OVERCLAIM_FAIL_ON",
        )


def test_variables_of_each_type(tmp_path, monkeypatch):
    for name, value in {
        "SELECT": "a, b",
        "HOOK_SUBAGENTS": "1",
        "VERIFY_MAX_CLAIMS": "80",
        "FORMAT": "",
    }.items():
        monkeypatch.setenv(f"OVERCLAIM_{name}", value)
    settings = load_settings(str(tmp_path))
    assert (settings.select, settings.hook.subagents, settings.format) == (("a", "b"), True, "text")
    assert settings.verify.max_searches == 80
    monkeypatch.setenv("OVERCLAIM_JOBS", "many")
    with pytest.raises(ConfigError, match="OVERCLAIM_JOBS: `jobs` must be a whole number"):
        load_settings(str(tmp_path))


def test_config_reads_one_file_and_isolated_none(tmp_path, own_file):
    write(own_file, "jobs: 1\n")
    write(tmp_path / ".overclaim.yaml", "format: json\n")
    named = load_settings(str(tmp_path), config_file=str(write(tmp_path / "other.yaml", "fail-on: note\n")))
    assert list(named.origins) == ["fail-on"]
    assert load_settings(str(tmp_path), isolated=True).origins == {}


def test_each_file_takes_the_nearest_config_and_the_run_its_own(tmp_path):
    write(tmp_path / "a/.overclaim.yaml", "format: json\nignore: [x]\n")
    write(tmp_path / "a/b/pyproject.toml", '[tool.overclaim]\nformat = "sarif"\nmin-confidence = 90\n')
    write(tmp_path / "a/c/pyproject.toml", "not even TOML")
    cascade = pickle.loads(pickle.dumps(Cascade(str(tmp_path / "a"))))
    inner = cascade.settings_for("b/deep/notes.md")
    assert (inner.format, inner.ignore, inner.min_confidence, inner.root) == (
        "json",
        (),
        90,
        str(tmp_path / "a/b"),
    )
    assert cascade.settings_for("b/other.md") is inner
    assert cascade.settings_for("c/notes.md") is cascade.settings_for("../outside.md") is cascade.settings


def test_paths_start_at_the_config_and_templates_are_read_afresh(tmp_path):
    write(
        tmp_path / ".overclaim.yaml", "rules: lint\nreport: json:out.json\ntemplates: {a: a.j2, b: inline}\n"
    )
    for source in ("old", "new"):
        write(tmp_path / "a.j2", source + "\n")
        settings = load_settings(str(tmp_path / "sub"))
        assert settings.templates == {"a": source, "b": "inline"}
    assert (settings.rules, settings.report) == (
        (str(tmp_path / "lint"),),
        (f"json:{tmp_path / 'out.json'}",),
    )


def test_the_repo_flag_undoes_no_repo_in_a_file(tmp_path):
    write(tmp_path / ".overclaim.yaml", "no-repo: true\nrepo: .\n")
    assert load_settings(str(tmp_path)).no_repo
    assert not load_settings(str(tmp_path), flags={"repo": "."}).no_repo


@pytest.mark.parametrize(
    ("name", "text", "line", "cause"),
    [
        (".overclaim.yaml", "jobs: 1\nfail_on: note\n", 2, "did you mean `fail-on`"),
        (".overclaim.yaml", "hook:\n  mod: warn\n", 2, "did you mean `mode`"),
        (".overclaim.yaml", "mode: warn\n", 1, "did you mean `hook.mode`"),
        (".overclaim.yaml", "verify: true\n", 1, "must be a map"),
        (".overclaim.yaml", "- a\n", 1, "must be a map"),
        (".overclaim.yaml", "min-confidence: 101\n", 1, "from 0 to 100, not 101"),
        (".overclaim.yaml", "jobs: true\n", 1, "whole number"),
        (".overclaim.yaml", "select:\n  - a\n  - 3\n", 3, "name of a rule"),
        (".overclaim.yaml", "\nselect: 3\n", 2, "name of a rule"),
        (".overclaim.yaml", "weights:\n  a: 1\n  b: .nan\n", 3, "`weights.b` must be a number"),
        (".overclaim.yaml", "templates: {a: absent.j2}\n", 1, "absent.j2: cannot be read"),
        (".overclaim.yaml", "base: --quiet\n", 1, "does not start with `-`"),
        (".overclaim.yml", "jobs: 1\n", None, "rename it"),
        (
            "pyproject.toml",
            "[tool.overclaim]\njobs = 1\n[tool.overclaim.hook]\nmode = 1\n",
            4,
            "one of block",
        ),
        ("pyproject.toml", "[tool.overclaim]\njobs = = 1\n", 2, "invalid TOML"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(tmp_path, name, text, line, cause):
    path = write(tmp_path / name, text)
    with pytest.raises(ConfigError, match=cause) as caught:
        load_settings(str(tmp_path))
    assert (caught.value.path, caught.value.line) == (str(path), line)


@pytest.mark.parametrize(
    "text",
    [
        "verify: {url: 'https://example.com'}",
        "verify: {enabled: true}",
        "verify: {enabled: true, backend: [local, exa]}",
        "verify: {judge: llm}",
        "verify: {dry-run: false}",
        "verify: {docs: ..}",
        "rewrite: true",
        "report: json:../out",
        "output: .git/config",
        "log: ~/session.jsonl",
        *(f"{key}: ../x" for key in ("rules", "runners", "log", "junit", "baseline", "output", "repo")),
        "templates: {a: ../a.j2}",
    ],
)
def test_only_the_user_may_reach_the_network_or_leave_the_tree(tmp_path, own_file, text):
    path = write(tmp_path / ".overclaim.yaml", text)
    for config_file in (None, str(path)):
        with pytest.raises(ConfigError, match="a project's file may"):
            load_settings(str(tmp_path), config_file=config_file)
    path.unlink()
    write(own_file, text)
    write(own_file.parent.parent / "a.j2", "source")
    assert load_settings(str(tmp_path)).origins


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
@pytest.mark.parametrize("link", ["lint", "lint/deep/rule.yaml", ".overclaim.yaml"])
def test_a_link_does_not_lead_out_of_the_tree(tmp_path, link):
    project = tmp_path / "project"
    (project / link).parent.mkdir(parents=True)
    (project / link).symlink_to(write(tmp_path / "outside.yaml", ""))
    write(project / ".overclaim.yaml", "rules: lint\n")
    with pytest.raises(ConfigError, match="leads"):
        load_settings(str(project))


def test_a_project_and_a_user_do_not_add_up_to_network_use(tmp_path, own_file):
    project = write(tmp_path / ".overclaim.yaml", "verify: {enabled: true, backend: local}")
    assert load_settings(str(tmp_path)).verify.enabled
    assert not load_settings(str(tmp_path), flags={"verify.backend": "exa"}).verify.enabled
    write(own_file, "verify: {judge: llm}")
    assert not load_settings(str(tmp_path)).verify.enabled
    write(own_file, "verify: {enabled: true, backend: local}")
    write(project, "verify: {backend: websearch}")
    assert load_settings(str(tmp_path)).verify.backend == ("local",)


@pytest.mark.parametrize(
    ("name", "text", "parser"),
    [(".overclaim.yaml", "jobs: 1", "ruamel.yaml"), ("pyproject.toml", "[tool.overclaim]", "tomllib")],
)
def test_a_parser_loads_only_for_a_file_that_is_not_cached(tmp_path, name, text, parser):
    def loads_parser():
        code = "import sys, overclaim.config.cascade as c; c.load_settings(); print(*sys.modules)"
        return (
            parser in subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).split()
        )

    assert not loads_parser()
    write(tmp_path / name, text)
    assert [loads_parser(), loads_parser()] == [True, False]
