"""The default judge, from a claim and its pages to a verdict and a correction."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overclaim.model.settings import Settings
from overclaim.verify.judge import load_judge
from overclaim.verify.records import Page
from tests.servers import POST


def judge(claim, *texts):
    pages = [
        Page(f"https://{at}.example/", "", text) if isinstance(text, str) else text
        for at, text in enumerate(texts)
    ]
    return load_judge("values", Settings(), None)(claim, pages)


def rows(table):
    return [tuple(cell.strip() for cell in row.split("|")) for row in table.strip().splitlines()]


# A claim, its source, and the claim as corrected.
FALSE = """
Quill 2 was released in May 2020. | Quill 2 shipped on 3 June 2021. | Quill 2 was released in June 2021.
Quill 2 came out on 2020-05-01. | Quill 2 was released in June 2021. | Quill 2 came out in 2021-06.
Quill 2 came out before 2021. | Quill 2 was released on June 3, 2021. | Quill 2 came out in 2021.
Quill 3 added streams. | Streams were introduced in Quill 2.4. | Quill 2.4 added streams.
Quill 3 removed the shell. | The shell is gone as of Quill 4. | Quill 4 removed the shell.
zip_all requires Quill 3. | zip_all is new in Quill 2. | zip_all requires Quill 2.
Quill's default timeout is 5 s. | In Quill, the timeout defaults to 9 s. | Quill's default timeout is 9 s.
Quill's default port is 80. | Quill listens on port 81 unless you change it. | Quill's default port is 81.
Quill is MIT licensed. | Quill is licensed under the GPL. | Quill is GPL licensed.
Quill follows redirects. | Quill does not follow redirects. | Quill does not follow redirects.
Quill 4 supports macros. | Quill 4 removed macros. | Quill 4 removed macros.
"""
TRUE = """
Quill 2 was released in 2021. | Quill 2.0.0 shipped on 3 June 2021.
Quill 2 was released before 2022. | Quill 2 shipped on 3 June 2021.
Quill 2 became stable in June 2021. | Quill 2 shipped on 3 June 2021.
Quill's default timeout is one minute. | In Quill, the timeout defaults to 60 seconds.
Quill 2 is supported until May 2029. | Quill 2 reaches end of life in May 2029.
Quill does not cache pages unless you ask. | By default Quill does not cache pages.
"""
# Each source is about a neighbour of the claim, so it shows nothing either way.
NEAR_MISSES = """
Quill 2 was released in May 2020. | Inkwell 2 was released in June 2021.
Quill 2 was released in May 2020. | Quill 2.0.3 was released in June 2021.
Quill 2 was released in May 2020. | The Quill 2 beta was released in January 2020.
Quill 2 was released in May 2020. | Quill 2 will be released in January 2020.
Quill 2 was released in May 2020. | The Windows installer of Quill 2 was published in June 2021.
Quill 2 was released in May 2020. | Quill 2 is the first release since 2006.
Quill 2 was released on May 5, 2020. | Quill 2 was released on May 6, 2020.
Quill 2 added streams. | Quill 3 added nested streams.
Quill 2 added streams. | Quill 3 added more streams.
Quill 2 added jsonb. | Quill 3 added jsonb functions.
Frozen properties were added in Quill 2. | Frozen classes were added in Quill 3.
Quill 2 removed the shell. | Quill 1 deprecated the shell.
Quill's default timeout is 5 seconds. | Quill's default idle timeout is 9 seconds.
Quill's default timeout is 5 seconds. | For example, set Quill's timeout to 9 seconds.
Quill's default timeout is 30 seconds. | Quill's default timeout is 30000.
Quill listens on port 80. | In this tutorial, Quill listens on port 81.
Quill reads 26 MB. | With Quill we read 14 MB.
Quill's errors are in Listing 7-6. | Quill's errors are in Listing 7-4.
Quill supports transactions. | Quill Cluster does not support transactions.
Quill is licensed under the MPL. | Quill moved from the MPL to the GPL in 2021.
"""


@pytest.mark.parametrize(("claim", "source", "corrected"), rows(FALSE))
def test_a_false_claim_gets_the_value_of_its_source(claim, source, corrected):
    judgement = judge(claim, source)
    assert (judgement.verdict, judgement.corrected) == ("contradicted", corrected)
    assert judgement.sources[0].quote == source
    assert judgement.confidence >= Settings().verify.confidence_threshold


@pytest.mark.parametrize(("claim", "source"), rows(TRUE))
def test_a_true_claim_may_be_worded_otherwise(claim, source):
    assert judge(claim, source).verdict == "supported"


@pytest.mark.parametrize(("claim", "source"), rows(NEAR_MISSES))
def test_a_near_miss_decides_nothing(claim, source):
    assert judge(claim, source).verdict == "unsupported"


def test_an_announcement_is_dated_by_its_dateline():
    judgement = judge("React 19 was released in March 2024 and introduced Server Actions.", POST)
    assert (judgement.wrong, judgement.right) == ("March 2024", "December 2024")


def test_the_date_of_a_crawl_is_not_that_of_a_release():
    page = Page("https://news.example/", "Quill 2", "Quill 2 is now available.", "2024-12-05")
    assert judge("Quill 2 was released in March 2024.", page).verdict == "unsupported"
    assert judge("Quill 2 was released in March 2025.", page).verdict == "contradicted"


@pytest.mark.parametrize(
    "page",
    [
        "# Quill\n\n| Version | Released |\n|---|---|\n| 3 | 2022-01-04 |\n| 2 | 2021-06-03 |",
        "# Quill\n\n## 3.0.0 (2022-01-04)\n\n- Faster.\n\n## 2.0.0 (2021-06-03)\n\n- Smaller.",
    ],
)
def test_tables_and_changelogs_are_read_by_the_row(page):
    assert judge("Quill 2 was released in January 2022.", page).right == "June 2021"


@pytest.mark.parametrize("other", ["May 2020", "March 2023"])
def test_sources_that_disagree_decide_nothing(other):
    pages = ["Quill 2 was released in June 2021.", f"Quill 2 was released in {other}."]
    assert judge("Quill 2 was released in May 2020.", *pages).verdict == "unsupported"


def test_a_claim_is_true_only_if_each_clause_is():
    claim = "Quill 2 was released in 2021 and added streams."
    assert judge(claim, "Quill 2 was released in 2021.").verdict == "unsupported"
    assert judge(claim, "Quill 2 was released in 2021.", "Quill 2 added streams.").verdict == "supported"


WORDS = sorted({word for table in (FALSE, TRUE, NEAR_MISSES) for word in table.split()} | set("(),:-\n#"))
SALAD = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=14).map(" ".join)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(SALAD, SALAD)
def test_any_text_gets_a_verdict_and_a_decision_has_a_source(claim, text):
    judgement = judge(claim, text, claim)
    assert 0 <= judgement.confidence <= 100
    assert judgement.sources or judgement.verdict == "unsupported"
