"""Words as sounds: what the voice is given, and what a transcript is compared by."""

import re
from difflib import SequenceMatcher
from functools import cache

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

ACCENTS = {"en": "en-gb", "fr": "fr-fr"}
# What eSpeak reads wrongly in our lines, liaisons that nobody makes included.
CORRECTIONS = {
    "en": {"wˈɒn": "wˈʌn", "wˌɒn": "wˌʌn", "lˈast": "lˈɑːst", "ˈaftə": "ˈɑːftə", "ˌalʧɪmˈiːst": "ˈalkəmɪst"},
    "fr": {
        "tɛstˈam ": "tɛstamˈɑ̃ ",
        "syspˈɛkt": "syspˈɛ",
        "kɔ̃panˈi": "kɔ̃paɲˈi",
        "vˈot ": "vˈɔt ",
        "sˈinj": "sˈiɲ",
        "ɡˈanj": "ɡˈaɲ",
        "də ply ": "də plys ",
        "də plˈy.": "də plˈys.",
        "lə ply də": "lə plys də",
        "tus sø": "tu sø",
        "pˈɔ̃t ɛ": "pˈɔ̃ ɛ",
        "plˈɔ̃z ": "plˈɔ̃ ",
        "ʁˈaz ": "ʁˈa ",
        "ʃɑ̃pinjˈɔ̃z ": "ʃɑ̃pinjˈɔ̃ ",
        "mwˈɛ̃z o": "mwˈɛ̃ o",
        "kˈuz a": "kˈu a",
        "asasˈɛ̃z ": "asasˈɛ̃ ",
        "nyˈiz e": "nyˈi e",
        "jˈøz e": "jˈø e",
        "evuz a": "evu a",
        "œ̃n a kɛlk": "œ̃ a kɛlk",
    },
}
# Kokoro has one symbol for each of these English sounds.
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
    "ɐ": "ə",
    "^": "",
    "-": "",
}
# Vowels that spelling, or the speaker's region, decides between.
ALIKE = str.maketrans("ɛɔœøɑ", "eoəəa")


@cache
def reader(language: str) -> EspeakBackend:
    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    return EspeakBackend(
        ACCENTS[language],
        preserve_punctuation=True,
        with_stress=True,
        tie="^",
        language_switch="remove-flags",
    )


def phonemes(text: str, language: str) -> str:
    plain = re.sub(r"\s+([!?:])", r"\1", text.replace("’", "'"))
    sounds = "".join(reader(language).phonemize([plain], strip=True))
    for read, meant in (SYMBOLS | CORRECTIONS[language]).items():
        sounds = sounds.replace(read, meant)
    # With no stress at all, the English voice swallows "I".
    return re.sub(r"(?<!\S)I(?= )", "ˈI", sounds)


def bare_sounds(text: str, language: str) -> str:
    """Word by word, so that punctuation and liaison make no difference."""
    words = re.findall(r"[\w'’]+", text.lower())
    sounds = "".join(phonemes(f"{word} ", language) for word in words)
    return re.sub(r"[ˈˌː\s]", "", sounds).translate(ALIKE)


def likeness(heard: str, meant: str, language: str) -> float:
    """From 0 to 1. By sound, because a recogniser often has the right French in the wrong spelling."""
    sounds = bare_sounds(heard, language), bare_sounds(meant, language)
    return SequenceMatcher(None, *sounds, autojunk=False).ratio()
