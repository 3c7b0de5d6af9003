"""Records each line of locales/*/narration.toml that has no current clip.

Each take is heard back by speech recognition, as the MP3 that would ship, and made again at
another speed until it says its line. The arguments are the folder of Kokoro's voices, and then
the languages to record, or none for all.
"""

import sys
from pathlib import Path

import numpy as np
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from clip import PROJECT, Samples, decode, encode, length, loudness, milliseconds, peak
from kokoro import NAME_SLOT, Kokoro
from listener import CAREFUL, QUICK, hear
from phonetics import likeness
from voice import languages_with_a_voice, lines_of, voice_of

KILOBITS = 48
LUFS = -19.0
# Leaves room for the bell, the tick and the rain.
CEILING = 0.6
SPEEDS = [1.0, 0.85, 1.08, 0.92, 1.16, 1.25]
# A sentence may lose a sound or two to the recogniser's spelling. A lone word must be exact.
SENTENCE_LIKENESS = 0.93
NUMBERS = ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]
COLUMNS = "id\tms\tbytes\tlufs\tpeak\ttext\theard"


def level(samples: Samples) -> Samples:
    """To the common loudness, with the odd peak turned down for a few milliseconds."""
    for _ in range(3):
        samples = samples * 10 ** ((LUFS - loudness(samples)) / 20)
        allowed = CEILING / np.maximum(np.abs(samples), CEILING)
        samples = samples * uniform_filter1d(minimum_filter1d(allowed, length(0.012)), length(0.01))
    return samples


def understood(voice: Kokoro, clip: Samples, name: str, text: str, language: str) -> str | None:
    """What was heard, if it was the line."""
    needed, models, word = SENTENCE_LIKENESS, [QUICK, CAREFUL], text
    if name in NUMBERS:
        lead_in = voice_of(language).number_lead_in
        clip = np.concatenate([level(voice.say(lead_in, language)), np.zeros(length(0.1)), clip])
        text, needed = f"{lead_in} {text}", 1.0
    elif NAME_SLOT in text:
        # Followed by another name than the one that was cut off, said alone as a player would.
        player = voice_of(language).player
        clip = np.concatenate([clip, level(voice.say(f"{player}.", language))])
        text = text.replace(NAME_SLOT, player)
    elif name == "Top":
        # As the room hears it.
        bell = decode((PROJECT / "public" / "sound" / "Bell.mp3").read_bytes())
        clip, needed, models = clip + bell[: len(clip)], 1.0, [CAREFUL]
    for model in models:
        heard = hear(clip, language, model)
        # eSpeak does not always read a digit as it reads its word.
        spelt = heard.replace(str(NUMBERS.index(name)), word) if name in NUMBERS else heard
        if likeness(spelt, text, language) >= needed:
            return heard
        print(f"{language} {name}: {model} heard {heard!r}", file=sys.stderr)
    return None


def record(voice: Kokoro, folder: Path, name: str, text: str) -> str | None:
    """Writes the first good take, and returns its row of the manifest."""
    for speed in SPEEDS:
        mp3 = encode(level(voice.say(text, folder.name, speed)), KILOBITS)
        clip = decode(mp3)
        if heard := understood(voice, clip, name, text, folder.name):
            (folder / f"{name}.mp3").write_bytes(mp3)
            measures = f"{milliseconds(clip)}\t{len(mp3)}\t{loudness(clip):.1f}\t{peak(clip):.2f}"
            return f"{name}\t{measures}\t{text}\t{heard}"
    return None


def current_rows(manifest: Path, lines: dict[str, str]) -> dict[str, str]:
    rows = {}
    for row in manifest.read_text("utf-8").splitlines()[1:] if manifest.exists() else []:
        name, *_, text, _ = row.split("\t")
        if lines.get(name) == text and manifest.with_name(f"{name}.mp3").exists():
            rows[name] = row
    return rows


def record_pack(voice: Kokoro, language: str) -> list[str]:
    """Returns the lines that no take got across."""
    lines = lines_of(language)
    folder = PROJECT / "public" / "voice" / language
    folder.mkdir(parents=True, exist_ok=True)
    manifest = folder / "clips.tsv"
    rows = current_rows(manifest, lines)
    for clip in folder.glob("*.mp3"):
        if clip.stem not in rows:
            clip.unlink()
    for name, text in lines.items():
        if name not in rows and (row := record(voice, folder, name, text)):
            rows[name] = row
        # After each line, so that a run cut short loses nothing.
        table = [COLUMNS, *(rows[name] for name in lines if name in rows)]
        manifest.write_text("\n".join(table) + "\n", "utf-8")
    return [f"{language} {name}" for name in lines if name not in rows]


def main() -> None:
    voice = Kokoro(Path(sys.argv[1]))
    languages = sys.argv[2:] or languages_with_a_voice()
    if missing := [line for language in languages for line in record_pack(voice, language)]:
        sys.exit(f"No take was understood; reword: {', '.join(missing)}")


if __name__ == "__main__":
    main()
