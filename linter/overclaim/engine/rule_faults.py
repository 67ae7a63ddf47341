"""Faults in a rule that loads, but cannot do what its writer meant."""

from collections.abc import Iterable, Iterator

from overclaim.evidence.sources import INPUTS_OF, kinds_decided_by
from overclaim.model.errors import ConfigError
from overclaim.model.rule import Catalogue, Rule


def notices_about(catalogues: Iterable[Catalogue]) -> list[str]:
    """For `check`. A rule that the first release loaded must still load, so these are no errors."""
    notices = []
    for catalogue in catalogues:
        # Asking the sources would load them all, and the bundled rules' values are tested.
        usual = {rule.backed_by for rule in catalogue.rules.values() if rule.is_bundled}
        doubtful = [rule for rule in catalogue.active if rule.backed_by not in usual]
        notices += [str(fault) for rule in doubtful for fault in _unknown_evidence(rule)]
    return list(dict.fromkeys(notices))


def faults_in(rule: Rule) -> list[ConfigError]:
    """For `rules test`."""
    return [*_unknown_evidence(rule)] or [*_unmet_needs(rule)]


def _unknown_evidence(rule: Rule) -> Iterator[ConfigError]:
    if not rule.backed_by:
        return
    known = sorted({kind for source in ("text", *INPUTS_OF) for kind in kinds_decided_by(source)})
    if rule.backed_by not in known:
        from difflib import get_close_matches

        nearest = get_close_matches(rule.backed_by.lower(), known, n=1)
        hint = f"did you mean `{nearest[0]}`?" if nearest else f"the values are {', '.join(known)}"
        cause = f"`backed-by` has no value `{rule.backed_by}`, so no evidence is looked up; {hint}"
        yield ConfigError(cause, rule.path, rule.backed_by_line)


def _unmet_needs(rule: Rule) -> Iterator[ConfigError]:
    """With `needs`, only a source can make a finding, and it goes by `backed-by`."""
    if not rule.needs:
        return
    usable = [name for name, inputs in INPUTS_OF.items() if not rule.inputs or set(inputs) & set(rule.inputs)]
    if not set(rule.needs) & set(usable):
        cause = (
            f"`{rule.needs[0]}` is evidence only for {', '.join(INPUTS_OF[rule.needs[0]])}; change `inputs`"
        )
    elif not any(rule.backed_by in kinds_decided_by(name) for name in rule.needs):
        kinds = ", ".join(sorted(kinds_decided_by(rule.needs[0])))
        cause = f"with `needs: {rule.needs[0]}`, `backed-by` must be one of {kinds}"
    else:
        return
    yield ConfigError(f"`check` would never show this rule: {cause}", rule.path, rule.backed_by_line)
