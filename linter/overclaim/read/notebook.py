"""The Markdown cells of a Jupyter notebook."""

from overclaim.model.document import Passage
from overclaim.read.json_text import KeyPath, Record, StringLocator, elements, mapping, string


def notebook_passages(record: Record) -> list[Passage] | None:
    """None when the value is no notebook."""
    fields = mapping(record.value)
    if "nbformat" not in fields or not isinstance(fields.get("cells"), list):
        return None
    return [
        Passage("\n".join(line for _, line in lines), "markdown", StringLocator(cell, lines).locate, "cell")
        for cell in elements(record, ("cells",))
        if (lines := _markdown_lines(cell.value))
    ]


def _markdown_lines(cell: object) -> list[tuple[KeyPath, str]]:
    if not isinstance(cell, dict) or cell.get("cell_type") != "markdown":
        return []
    if not isinstance(source := cell.get("source"), list):
        return [(("source",), string(source))]
    return [(("source", index), string(line).removesuffix("\n")) for index, line in enumerate(source)]
