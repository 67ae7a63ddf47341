import json

import pytest

from overclaim.engine.pipeline import check_paths
from overclaim.model.settings import Settings
from tests.clones import Repository

FILES = {
    ".gitignore": "generated/\nsrc/secrets.py\n",
    "Makefile": "test:\n\tpytest\n\nintegration-test: test\n\tpytest -m slow\n",
    "package.json": json.dumps({"scripts": {"type-check": "tsc", "test:unit": "jest"}}),
    "docs/setup.md": "# Set-up\n",
    "src/cart.py": "import math\n\n\ndef round_total(total):\n    return math.ceil(total)\n",
    "src/billing/tax_rates.py": "def rate_for(country):\n    return 0.2\n",
    "tests/test_cart.py": "def test_rounding():\n    pass\n",
}


@pytest.fixture
def shop(tmp_path, monkeypatch):
    repository = Repository(tmp_path / "shop")
    repository.commit("Start", FILES)
    monkeypatch.chdir(repository.folder)
    return repository


@pytest.fixture
def broken(shop):
    """The broken references of a text that is saved in the shop's repository."""

    def lint(text, name="README.md", **settings):
        shop.write({name: text})
        [result] = check_paths([name], Settings(select=("broken_reference",), jobs=1, **settings))
        assert not result.errors
        assert all(text.startswith(each.evidence, each.offset) for each in result.findings)
        return list(result.findings)

    return lint
