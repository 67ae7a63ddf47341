def test_one_line_a_finding_and_then_the_summary(overclaim, tmp_path):
    (tmp_path / "rules").mkdir()
    rule = "regex: very +fast\ncategory: evaluative_claim\nweight: 0.9\nmessage: Time it.\nfix: Timed."
    (tmp_path / "rules/fast.yaml").write_text(rule)
    (tmp_path / "a.md").write_text("Plain.\n\nIt is very\nfast.\n")
    done = overclaim("check", "--format", "concise", "--rules", "rules", "--select", "fast", "a.md")
    assert done.stdout == 'a.md:3:7: warning[fast] "very fast": Time it.\n1 warning in 1 file.\n'
