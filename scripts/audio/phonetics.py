"""Words as sounds: what the voice is given, and what a transcript is compared by."""

import re
from difflib import SequenceMatcher
from functools import cache

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

from voice import voice_of

# Kokoro has one symbol for each of these sounds.
SYMBOLS = {
    "a^ɪ": "I",
    "a^ʊ": "W",
    "e^ɪ": "A",
    "ɔ^ɪ": "Y",
    "ə^ʊ": "Q",
    "e^ə": "ɛː",
    "i^ə": "ɪə",
    "ə^l": "ᵊl",
    "d^ʒ": "ʤ",
    "t^ʃ": "ʧ",
    "d^z": "ʣ",
    "t^s": "ʦ",
    "o^ʊ": "O",
    "^": "",
    "-": "",
}
# Kokoro has no symbol for these.
UNSPOKEN = str.maketrans("", "", "¿¡")
# Vowels that spelling, or the speaker's region, decides between.
ALIKE = str.maketrans("ɛɔœøɑ", "eoəəa")


@cache
def reader(language: str) -> EspeakBackend:
    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    return EspeakBackend(
        voice_of(language).espeak,
        preserve_punctuation=True,
        with_stress=True,
        tie="^",
        language_switch="remove-flags",
    )


def phonemes(text: str, language: str) -> str:
    plain = re.sub(r"\s+([!?:])", r"\1", text.replace("’", "'").translate(UNSPOKEN))
    sounds = "".join(reader(language).phonemize([plain], strip=True))
    for read, meant in (SYMBOLS | voice_of(language).corrections).items():
        sounds = sounds.replace(read, meant)
    # With no stress at all, the English voice swallows "I".
    return re.sub(r"(?<!\S)I(?= )", "ˈI", sounds)


def bare_sounds(text: str, language: str) -> str:
    """Word by word, so that punctuation and liaison make no difference."""
    words = re.findall(r"[\w'’]+", text.lower())
    sounds = "".join(phonemes(f"{word} ", language) for word in words)
    return re.sub(r"[ˈˌː\s]", "", sounds).translate(ALIKE)


def likeness(heard: str, meant: str, language: str) -> float:
    """From 0 to 1. By sound, because a recogniser often has the right words in the wrong spelling."""
    sounds = bare_sounds(heard, language), bare_sounds(meant, language)
    return SequenceMatcher(None, *sounds, autojunk=False).ratio()
