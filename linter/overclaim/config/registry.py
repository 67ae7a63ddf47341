"""The reports, search backends and judges that a setting can name. A new one is a module and a line here.

Each module is imported only when it is asked for.
"""

# Each has `render(results, context) -> Iterator[str]`.
FORMATS = {
    "text": "overclaim.report.terminal",
    "concise": "overclaim.report.concise",
    "json": "overclaim.report.json_object",
    "jsonl": "overclaim.report.json_lines",
    "sarif": "overclaim.report.sarif.run",
    "github": "overclaim.report.github",
    "markdown": "overclaim.report.markdown",
    "html": "overclaim.report.html.page",
}
# Each has `searches(settings, client) -> list[Search]`.
BACKENDS = {
    "websearch": "overclaim.verify.search.websearch",
    "exa": "overclaim.verify.search.exa",
    "local": "overclaim.verify.search.local",
    "custom": "overclaim.verify.search.custom",
}
# Each has `load(settings, client) -> Judge`.
JUDGES = {
    "values": "overclaim.verify.judge.by_values",
    "nli": "overclaim.verify.judge.nli",
    "llm": "overclaim.verify.judge.llm",
}
