import pytest

from overclaim.text.paths import from_folder, is_same_file


@pytest.mark.parametrize(
    "path",
    [
        *("c:/Shop/SRC/tax.py", "src\\Tax.py", ".\\src\\..\\src\\tax.py", "\\\\?\\C:\\shop\\src\\tax.py"),
        *("/c/shop/src/tax.py", "/mnt/c/shop/src/tax.py", "/cygdrive/c/shop/src/tax.py"),
    ],
)
def test_spellings_of_one_windows_file(path):
    assert is_same_file(path, "C:\\shop\\src\\tax.py", "C:\\shop")


@pytest.mark.parametrize(
    ("one", "other", "folder"),
    [("C:\\a\\tax.py", "D:\\a\\tax.py", "C:\\a"), ("Tax.py", "tax.py", "/a"), ("syntax.py", "tax.py", "")],
)
def test_two_files(one, other, folder):
    assert not is_same_file(one, other, folder)


@pytest.mark.parametrize(
    ("path", "folder", "expected"),
    [
        ("/c/SHOP/src/Tax.py", "C:\\shop\\", "src/Tax.py"),
        ("\\\\Host\\share\\a.py", "\\\\host\\share", "a.py"),
        ("/c/shop/a.py", "/c/shop", "a.py"),
        ("/Shop/a.py", "/shop", "/Shop/a.py"),
        ("/shop/a.py", "", "/shop/a.py"),
    ],
)
def test_from_folder(path, folder, expected):
    assert from_folder(path, folder) == expected
