"""Each language's narrator, from locales/*/voice.toml."""

import tomllib
from functools import cache
from typing import NamedTuple

from clip import PROJECT

LOCALES = PROJECT / "locales"


class Voice(NamedTuple):
    """locales/en/voice.toml explains each of these."""

    kokoro: str
    espeak: str
    whisper: str
    speed: float
    carrier: str
    stand_in: str
    player: str
    number_lead_in: str
    corrections: dict[str, str]
    rest: float | None = None
    weak_starts: str = ""


def languages_with_a_voice() -> list[str]:
    return sorted(file.parent.name for file in LOCALES.glob("*/voice.toml"))


@cache
def voice_of(language: str) -> Voice:
    return Voice(**tomllib.loads((LOCALES / language / "voice.toml").read_text("utf-8")))


def lines_of(language: str) -> dict[str, str]:
    return tomllib.loads((LOCALES / language / "narration.toml").read_text("utf-8"))
