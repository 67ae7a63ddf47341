import subprocess
import sys

import pytest

from overclaim.evidence.junit.report import read_report
from overclaim.evidence.junit.results import CaseCounts
from overclaim.model.errors import OverclaimError

JEST = """<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="4" failures="1" errors="0" time="0.9">
  <testsuite name="cart" errors="0" failures="1" skipped="1" timestamp="2026-01-05T10:00:00" tests="4">
    <testcase classname="cart adds" name="cart adds" time="0.002">
    </testcase>
    <testcase classname="cart empties" name="cart empties" time="0"/>
    <testcase classname="cart rounds" name="cart rounds" time="0.003">
      <failure>Error: \x1b[2mexpect(\x1b[22mreceived).toBe(expected)</failure>
    </testcase>
    <testcase classname="cart refunds" name="cart refunds" time="0"><skipped/></testcase>
  </testsuite>
</testsuites>"""
SUREFIRE = """<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" version="3.0" name="shop.CartTest"
    tests="4" errors="1" skipped="1" failures="0">
  <properties><property name="java.version" value="21"/></properties>
  <testcase name="adds" classname="shop.CartTest"><system-out><![CDATA[<failure/>]]></system-out></testcase>
  <testcase name="empties" classname="shop.CartTest">
    <flakyFailure message="late" type="AssertionError"><stackTrace>at shop</stackTrace></flakyFailure>
  </testcase>
  <testcase name="rounds" classname="shop.CartTest">
    <error type="NullPointerException"/><rerunError type="NullPointerException"/>
  </testcase>
  <testcase name="refunds" classname="shop.CartTest"><skipped message="disabled"/></testcase>
</testsuite>"""
GO = """<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="4" errors="1" skipped="1">
\t<testsuite name="shop/cart" tests="3" failures="0" errors="0" id="0" skipped="1">
\t\t<testcase name="TestAdd" classname="shop/cart"></testcase>
\t\t<testcase name="TestAdd/twice" classname="shop/cart"></testcase>
\t\t<testcase name="TestRefund" classname="shop/cart"><skipped message="Skipped"></skipped></testcase>
\t</testsuite>
\t<testsuite name="shop/tax" tests="1" failures="0" errors="1" id="1">
\t\t<testcase name="[build failed]" classname="shop/tax"><error message="Build error"></error></testcase>
\t</testsuite>
</testsuites>"""
PYTEST_SUITE = """import pytest
def test_adds(): pass
def test_empties(): print("\\x1b[31m<failure/>")
def test_rounds(): assert 0
@pytest.mark.xfail
def test_refunds(): assert 0
"""


def tally(path):
    return CaseCounts.of(read_report(path))


@pytest.mark.parametrize("content", [JEST, SUREFIRE, GO], ids=["jest", "surefire", "go-junit-report"])
def test_each_dialect_is_counted(report, content):
    assert tally(report(content)) == CaseCounts(passed=2, failed=1, skipped=1)


def test_the_report_of_a_real_pytest_run_is_counted(report):
    suite = report(PYTEST_SUITE, "test_cart.py")
    subprocess.run([sys.executable, "-m", "pytest", suite, "--junitxml=out.xml"], capture_output=True)
    assert tally("out.xml") == CaseCounts(passed=2, failed=1, skipped=1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_bytes_outrank_the_declared_encoding(report, encoding):
    content = JEST.replace("rounds", "arrondit à").replace("\n", "\r\n").encode(encoding)
    assert read_report(report(content))[2].name == "cart arrondit à"


def test_a_suite_that_could_not_load_has_failed(report):
    assert tally(report('<testsuite name="cart" tests="0" errors="1"/>')) == CaseCounts(0, 1, 0)


def test_a_test_that_passed_when_rerun_has_passed(report):
    content = '<testsuite failures="1"><testcase name="a"><flakyFailure/></testcase></testsuite>'
    assert tally(report(content)) == CaseCounts(1, 0, 0)


def test_an_outside_type_definition_is_not_read(report):
    report("this is no DTD", "junit.dtd")
    assert (
        tally(report('<!DOCTYPE testsuite SYSTEM "junit.dtd"><testsuite><testcase/></testsuite>')).passed == 1
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (JEST[:300], "cut short"),
        ('{"numPassedTests": 3}', "not well-formed"),
        ("<coverage/>", "starts with <coverage>"),
        ('<!DOCTYPE t [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><testsuite name="&b;"/>', "entities"),
        ('<!DOCTYPE t [<!ENTITY a SYSTEM "other.txt">]><testsuite>&a;</testsuite>', "entities"),
        ("<testsuite>" * 5000, "over 100 deep"),
    ],
    ids=["empty", "cut", "json", "coverage", "nested entities", "outside entity", "deep"],
)
def test_a_bad_report_is_refused_with_its_name_and_cause(report, content, cause):
    with pytest.raises(OverclaimError, match=cause) as raised:
        read_report(report(content))
    assert raised.value.path == "junit.xml"


def test_a_missing_report_stops_the_command(overclaim):
    done = overclaim("check", "-", "--input", "pr", "--junit", "absent.xml", stdin="All tests pass.")
    assert done.returncode == 2
    assert "absent.xml" in done.stderr
