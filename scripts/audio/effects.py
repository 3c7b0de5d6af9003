"""The sounds that are not tunes. Each one's level is set in soundtrack.py."""

import numpy as np

from clip import Samples
from instruments import (
    burst,
    horn,
    in_a_room,
    kettle_drum,
    layered,
    music_box,
    noise,
    shaped,
    strings,
    struck,
    times,
)

RAIN_SECONDS = 20
CLOCK_SECONDS = 2
# As `ROLL_MS` in src/games/fatal/script/soundtrack.rs.
ROLL_SECONDS = 2.4


def bell() -> Samples:
    return struck(1.1, [(880, 0.13, 5), (1318.5, 0.09, 5), (2428, 0.05, 5), (3520, 0.02, 5)])


def tick() -> Samples:
    return struck(0.08, [(1250, 0.16, 75), (2900, 0.06, 75)])


def rain() -> Samples:
    """Broad noise covers sleeves and footsteps, and small speakers can play it."""
    turn = 2 * np.pi * times(RAIN_SECONDS) / RAIN_SECONDS
    gusts = 1 + 0.12 * np.sin(2 * turn) + 0.08 * np.sin(5 * turn + 1)
    downpour = noise(RAIN_SECONDS, 120, 900, seed=3) + 0.8 * noise(RAIN_SECONDS, 700, 6000, seed=4)
    # Rounding off its rare peaks lets it be louder beside the voice.
    return np.tanh(1.4 * gusts * downpour)


def thunder() -> Samples:
    time = times(4.4)
    rolls = sum(
        level * np.exp(-(((time - at) / width) ** 2))
        for at, width, level in [(0.25, 0.2, 1), (0.8, 0.4, 0.9), (1.7, 0.6, 0.7), (2.9, 0.8, 0.35)]
    )
    rumble = noise(4.4, 45, 220, seed=5) + 0.6 * noise(4.4, 180, 650, seed=6)
    shudder = 1 + 0.6 * noise(4.4, 5, 22, seed=7)
    crack = 0.5 * burst(0.9, 400, 2600, seed=8)
    return shaped(np.tanh(1.5 * layered([(0, rolls * rumble * shudder), (0.1, crack)])), 0.05, 0.8)


def clock() -> Samples:
    def swing(pitch: float) -> Samples:
        return struck(0.12, [(pitch, 1, 55), (pitch * 2.3, 0.5, 70), (pitch * 4.1, 0.2, 90)])

    swings = layered((0.3 + second, swing(560 if second % 2 else 700)) for second in range(CLOCK_SECONDS))
    return in_a_room(swings, 0.6, 0.3)


def sting() -> Samples:
    """A stab, and a chord that shivers."""
    stab = layered((0, strings(note, 0.45)) for note in ["C4", "F#4", "C5", "Eb5", "B5"])
    shiver = layered((0, strings(note, 2.2)) for note in ["C3", "F#3", "Eb4", "A4"])
    tremolo = 0.3 + 0.15 * np.sin(2 * np.pi * 9 * times(2.2))
    return in_a_room(layered([(0, stab), (0, kettle_drum("C3")), (0.25, shiver * tremolo)]), 1.0, 0.3)


def roll() -> Samples:
    def stroke(number: int) -> Samples:
        skin = struck(0.1, [(190 + 8 * (number % 2), 0.4, 35)])
        return layered([(0, burst(0.16, 900, 7000, seed=number)), (0, skin)])

    strokes = round(ROLL_SECONDS * 22) - 2
    swell = ((n / 22, (0.2 + 0.8 * (n / strokes) ** 1.5) * stroke(n)) for n in range(strokes))
    return in_a_room(layered(swell), 0.3, 0.25)


def clink(pitch: float, seconds: float, seed: int) -> Samples:
    ring = struck(seconds, [(pitch * ratio, 0.5 / ratio, 6 / seconds) for ratio in (1, 1.47, 2.09, 2.56)])
    return layered([(0, ring), (0, 0.8 * burst(0.02, 1500, 9000, seed))])


def cuffs() -> Samples:
    """Two ratchets, each ending in a snap."""
    teeth = [(0.022 * n, 0.5 * clink(2900 + 70 * n, 0.04, seed=n)) for n in range(5)]
    cuff = layered([*teeth, (0.12, clink(1900, 0.3, seed=9))])
    return in_a_room(layered([(0, cuff), (0.27, 0.9 * cuff)]), 0.4, 0.2)


def cell_door() -> Samples:
    bars = struck(1.3, [(pitch, 0.3, 4 + pitch / 400) for pitch in (147, 233, 361, 512, 739, 1087, 1544)])
    slam = layered([(0, bars), (0, 1.2 * burst(0.25, 60, 1800, seed=10))])
    bolt = layered([(0, 0.4 * clink(1100, 0.08, seed=11)), (0.1, 0.6 * clink(800, 0.15, seed=12))])
    return in_a_room(layered([(0, slam), (0.42, bolt)]), 1.2, 0.4)


def guests_win() -> Samples:
    """A fanfare in a major key."""
    calls = [(0, "G4 E4", 0.16), (0.18, "A4 F4", 0.16), (0.36, "C5 E4", 0.34), (0.72, "D5 B4 G3", 0.34)]
    calls.append((1.08, "E5 C5 G4 C4 C3", 2.2))
    horns = [(at, horn(note, seconds)) for at, notes, seconds in calls for note in notes.split()]
    sparkle = [(1.08 + 0.09 * n, 0.5 * music_box(note, 0.5)) for n, note in enumerate(["G5", "C6", "E6"])]
    return in_a_room(layered([*horns, *sparkle, (1.08, kettle_drum("C3"))]), 1.2, 0.3)


def assassins_win() -> Samples:
    """Three chords that sink to a minor one, and a knell."""
    chords = [(0, "Bb4 F4 D4 Bb2", 0.55), (0.5, "A4 E4 C#4 A2", 0.6), (1.05, "F4 D4 A3 D3 D2", 2.6)]
    bows = [(at, strings(note, seconds)) for at, notes, seconds in chords for note in notes.split()]
    knell = struck(3, [(293.7 * ratio, 0.35, 1 + ratio / 2) for ratio in (0.5, 1, 1.19, 1.5, 2, 2.66, 4.1)])
    return in_a_room(layered([*bows, (1.05, knell), (1.05, kettle_drum("D3"))]), 1.4, 0.35)


def table_bell() -> Samples:
    """Higher and longer than the bell of "Top!"."""
    ring = struck(1.6, [(2093, 0.6, 3), (2099, 0.4, 3.4), (5230, 0.3, 6), (8900, 0.1, 12)])
    return layered([(0, ring), (0, 0.3 * burst(0.015, 2000, 8000, seed=13))])


def card_turn() -> Samples:
    swish = shaped(noise(0.16, 1500, 7000, seed=14), 0.12, 0.04)
    return layered([(0, 0.35 * swish), (0.17, burst(0.06, 300, 4000, seed=15))])


def flourish() -> Samples:
    """A run up the music box, as the hearts fly."""
    run = ["F4", "A4", "C5", "E5", "F5", "A5", "C6", "E6"]
    notes = [(0.07 * n, music_box(note, 0.3)) for n, note in enumerate(run)]
    chord = [(0.62, music_box(note, 0.9)) for note in ["F5", "A5", "C6", "G6"]]
    return in_a_room(layered([*notes, *chord]), 1.0, 0.35)
