"""One detector for each choice of rules, kept for as long as the rule files cannot have changed."""

from overclaim.detect.claims import Detector
from overclaim.model.settings import Settings
from overclaim.rules.catalogue import load_catalogue

_DETECTORS: dict[object, Detector] = {}


def detector_for(settings: Settings) -> Detector:
    key = (
        settings.select,
        settings.ignore,
        settings.ignored_here,
        settings.rules,
        *settings.weights.items(),
        *settings.templates.items(),
    )
    if key not in _DETECTORS:
        _DETECTORS[key] = Detector(load_catalogue(settings))
    return _DETECTORS[key]


def forget_detectors() -> None:
    _DETECTORS.clear()
