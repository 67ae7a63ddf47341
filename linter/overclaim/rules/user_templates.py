"""Users' templates, in a rule or in the settings, held to the variables that they will be given."""

import os
import re
from collections.abc import Collection, Mapping

from overclaim.model.errors import ConfigError
from overclaim.model.rule import CATEGORIES, EVIDENCE_VARIABLES, HEARD_GROUPS, RENAMED_GROUPS, VARIABLES, Rule
from overclaim.model.settings import Settings
from overclaim.rules.catalogue import no_such_rule
from overclaim.storage import bundled_folder
from overclaim.text.templating import bundled_template, variables_of


def check_template(source: str, known: Collection[str], path: str, line: int | None) -> None:
    try:
        unknown = sorted(variables_of(source) - {*VARIABLES, *known})
    except ConfigError as error:
        raise ConfigError(error.cause, path, line) from None
    if unknown:
        names = ", ".join(sorted({*VARIABLES, *known}))
        raise ConfigError(f"the template uses `{unknown[0]}`, which is not one of {names}", path, line)


def check_overrides(settings: Settings, rules: Mapping[str, Rule]) -> None:
    """The templates that config sets: for a rule, a category, or in place of a bundled one."""
    names = _template_names()
    for key, source in settings.templates.items():
        origin = settings.origins.get(f"templates.{key}", settings.origins.get("templates", "templates"))
        if key in names:
            check_template(source, variables_of(bundled_template(key)), origin, None)
        elif key in rules or key in CATEGORIES:
            chosen = [rule for rule in rules.values() if key in (rule.id, rule.category)]
            wordings = [wording for rule in chosen for wording in rule.wordings]
            groups = {name for wording in wordings for name in re.findall(r"\(\?P?<(\w+)>", wording.regex)}
            groups |= {name for rule in chosen if rule.heard for name in HEARD_GROUPS}
            groups |= {old for old, new in RENAMED_GROUPS.items() if new in groups}
            groups |= {name for rule in chosen for name in EVIDENCE_VARIABLES.get(rule.backed_by, ())}
            found = {
                name
                for fix in names
                if fix.startswith("fixes/")
                for name in variables_of(bundled_template(fix))
            }
            check_template(source, groups | found, origin, None)
        else:
            raise no_such_rule(key, [*rules, *CATEGORIES, *names], origin)


def _template_names() -> set[str]:
    folder = bundled_folder("templates")
    return {
        os.path.relpath(os.path.join(place, name), folder).replace(os.sep, "/").removesuffix(".j2")
        for place, _, names in os.walk(folder)
        for name in names
        if name.endswith(".j2") and os.path.basename(place) != "report"
    }
