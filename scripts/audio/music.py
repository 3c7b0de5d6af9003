"""Two tunes, written out from end to end so that no phrase comes round twice.

A bar is its chord, then its notes. A note lasts one beat, or as many as follow its colon; `-` rests.
"""

from collections.abc import Callable, Iterator

from clip import Samples
from instruments import accordion, in_a_room, layered, music_box, piano, plucked

Instrument = Callable[[str, float], Samples]
Layers = Iterator[tuple[float, Samples]]

# The bass on the first beat, the bass that answers it, and the notes above.
CHORDS = {
    "Am": "A2 E2 A3 C4 E4",
    "A7": "A2 E2 G3 C#4 E4",
    "Bb": "Bb2 F2 Bb3 D4 F4",
    "Bbm": "Bb2 F2 Bb3 Db4 F4",
    "B7": "B2 F#2 A3 B3 D#4",
    "C": "C3 G2 G3 C4 E4",
    "C7": "C3 G2 G3 Bb3 E4",
    "Dm": "D3 A2 A3 D4 F4",
    "D7": "D3 A2 A3 C4 F#4",
    "E7": "E2 B2 G#3 D4 E4",
    "F": "F2 C3 A3 C4 F4",
    "F7": "F2 C3 A3 C4 Eb4",
    "Gm": "G2 D3 G3 Bb3 D4",
    "G7": "G2 D3 G3 B3 F4",
}

WALTZ_BEAT = 0.4
WALTZ: list[tuple[Instrument, str]] = [
    (
        piano,
        """Am E5 F5 E5 | Am C5:2 A4 | Dm F5 E5 D5 | Dm B4:3 | Am C5 E5 A5 | E7 G#5 F5 E5 | E7 D5 B4 G#4
        | Am A4:2 - | Am A4 B4 C5 | A7 C#5:2 E5 | Dm D5 F5 A5 | Dm G#5 A5:2 | Am E5 C5 A4
        | B7 D#5 F#5 B4 | E7 E5 - G#4 | G7 B4 D5 F5""",
    ),
    (
        accordion,
        """C E5:2 G5 | C F#5 G5 E5 | G7 D5:2 F5 | G7 E5 D5 B4 | C C5 E5:2 | C7 G5 Bb5 G5 | F A5:3
        | F F5 C5 A4 | Dm D5:2 E5 | Dm F5 G5 A5 | Am E5:1.5 D5:0.5 C5 | Am B4 C5 A4 | Bb D5 F5 Bb4
        | E7 G#4 B4 E5 | Am C5 A4:2 | A7 - C#5 E5""",
    ),
    (
        music_box,
        """Dm A5 - D6 | Dm C#6 D6 A5 | Gm Bb5 - G5 | Gm D5 G5 Bb5 | A7 A5:0.5 Bb5:0.5 A5 G5 | A7 E5 - C#5
        | Dm D5 F5 G#5 | Dm A5:3 | Bb F5 Bb5 D6 | Bb C6 Bb5 F5 | Gm G5:0.5 A5:0.5 Bb5 D6 | C7 E6 C6 G5
        | F A5 F5 C6 | Dm D6 A5 F5 | B7 F#5 A5 D#5 | E7 E5 G#5 B5""",
    ),
    (
        piano,
        """Am A5:1.5 G#5:0.5 A5 | Am E5 - C5 | F F5:1.5 E5:0.5 F5 | F C5 - A4 | Dm D5 C#5 D5 | Dm F5 A5 D5
        | E7 B4:0.5 C5:0.5 D5 F5 | E7 E5:2 - | Am C5:0.5 D5:0.5 E5 G#5 | A7 A5 G5 C#5 | Dm F5:2 D5
        | Bb Bb4 D5 F5 | Am E5 A4 C5 | E7 B4 F5 G#4 | Am A4 - E4 | E7 G#4 B4 D5""",
    ),
]
WALTZ_SECONDS = 64 * 3 * WALTZ_BEAT

BISTRO_BEAT = 0.75
BISTRO: list[tuple[Instrument, str]] = [
    (
        accordion,
        """F A4:1.5 C5:0.5 E5 D5 | D7 C5:2 F#4 A4 | Gm Bb4:1.5 D5:0.5 F5 D5 | C7 E5:3 - | F F5 C5 A4 G4
        | A7 A4 C#5:2 E5 | Dm D5:1.5 A4:0.5 F4 A4 | C7 G4:3 -""",
    ),
    (
        piano,
        """Bb D5 F5:0.5 D5:0.5 A5:2 | Bbm G5 F5 Db5:2 | F C5:0.5 D5:0.5 F5 A5 G5 | D7 F#5:2 - D5
        | G7 B4 D5:0.5 E5:0.5 F5 A5 | G7 G5:3 - | Gm Bb5 G5 D5 F5 | C7 E5 D5:0.5 C5:0.5 Bb4 G4""",
    ),
    (
        accordion,
        """Dm F4 A4 D5:2 | A7 E5:1.5 C#5:0.5 G4:2 | Dm A4 D5:0.5 E5:0.5 F5:2 | F7 Eb5:2 C5 A4
        | Bb Bb4:1.5 C5:0.5 D5 G5 | Am E5:2 C5:2 | Gm D5 Bb4 A4 G4 | C7 C5:3 -""",
    ),
    (
        piano,
        """F - A5:0.5 G5:0.5 F5 C5 | F7 D5 Eb5 G5:2 | Bb F5:1.5 D5:0.5 Bb4 A4 | Bbm Bb4 Db5 G5:2
        | F A5 F5 D5 C5 | D7 A4 C5 Eb5 D5 | Gm G4 Bb4 D5:2 | C7 E4 G4:2 -""",
    ),
]
BISTRO_SECONDS = 32 * 4 * BISTRO_BEAT


def melody(notes: list[str], instrument: Instrument, beat: float, beats_in_bar: int) -> Layers:
    at = 0.0
    for written in notes:
        note, _, held = written.partition(":")
        beats = float(held or 1)
        if note != "-":
            yield at * beat, instrument(note, beats * beat)
        at += beats
    if at != beats_in_bar:
        raise ValueError(f"{at} beats in {notes}")


def oom_pah_pah(chord: list[str], bar: int) -> Layers:
    yield 0, 0.9 * plucked(chord[bar % 2], 0.9)
    for beat in (1, 2):
        yield from ((beat * WALTZ_BEAT, 0.25 * plucked(note, 0.3)) for note in chord[2:])


def strummed(chord: list[str], _bar: int) -> Layers:
    for half in (0, 1):
        yield 2 * half * BISTRO_BEAT, 0.8 * plucked(chord[half], 1.3)
        for string, note in enumerate(chord[2:]):
            yield (2 * half + 1) * BISTRO_BEAT + 0.018 * string, 0.28 * plucked(note, 0.6)


def perform(
    score: list[tuple[Instrument, str]],
    beat: float,
    beats_in_bar: int,
    accompany: Callable[[list[str], int], Layers],
) -> Samples:
    bars = [(instrument, bar.split()) for instrument, section in score for bar in section.split("|")]
    layers = (
        (number * beats_in_bar * beat + at, sound)
        for number, (instrument, (chord, *notes)) in enumerate(bars)
        for at, sound in [
            *melody(notes, instrument, beat, beats_in_bar),
            *accompany(CHORDS[chord].split(), number),
        ]
    )
    return in_a_room(layered(layers), 1.2, 0.3)


def waltz() -> Samples:
    return perform(WALTZ, WALTZ_BEAT, 3, oom_pah_pah)


def bistro() -> Samples:
    return perform(BISTRO, BISTRO_BEAT, 4, strummed)
