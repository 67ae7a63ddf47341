import pytest

from overclaim.evidence.diff.kinds import is_product_code
from overclaim.evidence.log.edits import is_code
from overclaim.fix.suggest.methods import place_in


@pytest.mark.parametrize("path", ["src/cart.py", "src/Cart.scala", "lib/cart.ex", "src/cart.groovy"])
def test_a_source_file_is_one_everywhere(path):
    assert is_code(path)
    assert is_product_code(path)
    assert place_in(f"The fault is in {path}.") == path


def test_a_diff_is_not_judged_where_comments_look_like_code():
    assert is_code("src/cart.lua")
    assert not is_product_code("src/cart.lua")


def test_a_time_of_day_is_no_file():
    assert place_in("It fails at 9 a.m. each day.") == ""
