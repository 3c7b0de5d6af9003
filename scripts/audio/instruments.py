"""Sines and noise, shaped into things that can be played."""

from collections.abc import Iterable

import numpy as np
from scipy.signal import butter, fftconvolve, sosfilt

from clip import RATE, Samples, length, peak

HIGHEST_HERTZ = 10_500
LETTERS = "C.D.EF.G.A.B"


def hertz(note: str) -> float:
    """Of a note such as A4, F#3 or Bb2."""
    semitones = LETTERS.index(note[0]) + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitones - 57) / 12))


def times(seconds: float) -> Samples:
    return np.arange(length(seconds), dtype=np.float64) / RATE


def shaped(samples: Samples, attack: float = 0.002, release: float = 0.03) -> Samples:
    time = np.arange(len(samples)) / RATE
    return np.asarray(samples * np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1))


def layered(layers: Iterable[tuple[float, Samples]]) -> Samples:
    """Sounds added up, each from its own second."""
    placed = [(length(start), sound) for start, sound in layers]
    total = np.zeros(max(start + len(sound) for start, sound in placed))
    for start, sound in placed:
        total[start : start + len(sound)] += sound
    return total


def noise(seconds: float, low: float, high: float, seed: int) -> Samples:
    white = np.random.default_rng(seed).standard_normal(length(seconds))
    band = sosfilt(butter(2, [low, high], "bandpass", fs=RATE, output="sos"), white)
    return np.asarray(band / peak(band))


def burst(seconds: float, low: float, high: float, seed: int) -> Samples:
    """Noise that dies away."""
    return shaped(noise(seconds, low, high, seed) * np.exp(-6 * times(seconds) / seconds), 0.001, 0.005)


def in_a_room(samples: Samples, seconds: float, wet: float) -> Samples:
    echo = burst(seconds, 200, 4500, seed=1)
    return layered([(0, samples), (0.02, wet * fftconvolve(samples, echo / np.sqrt(np.sum(echo**2))))])


def struck(seconds: float, partials: Iterable[tuple[float, float, float]]) -> Samples:
    """Each partial is a frequency, a level and a rate of decay."""
    time, total = times(seconds), np.zeros(length(seconds))
    for frequency, level, decay in partials:
        if frequency < HIGHEST_HERTZ:
            total += level * np.sin(2 * np.pi * frequency * time) * np.exp(-decay * time)
    return shaped(total)


def plucked(note: str, seconds: float) -> Samples:
    return struck(seconds, ((hertz(note) * n, 0.6 / n**1.3, 3 + 1.6 * n) for n in range(1, 12)))


def piano(note: str, seconds: float) -> Samples:
    """A little out of tune."""
    partials = (
        (hertz(note) * n * tuning * (1 + 0.0002 * n * n), 0.3 / n**1.2, 1.2 + 0.8 * n)
        for n in range(1, 10)
        for tuning in (0.999, 1.001)
    )
    return shaped(struck(seconds + 0.15, partials), release=0.15)


def music_box(note: str, seconds: float) -> Samples:
    pitch = hertz(note)
    return struck(seconds + 0.9, [(pitch, 0.5, 3.5), (pitch * 2, 0.2, 5), (pitch * 5.4, 0.08, 14)])


def held(note: str, seconds: float, tunings: list[float], softness: float) -> Samples:
    """Several voices on one note. The softer they are, the fewer their overtones."""
    partials = (
        (hertz(note) * n * tuning, 0.45 / len(tunings) / n**softness, 0.0)
        for n in range(1, 14)
        for tuning in tunings
    )
    return struck(seconds, partials)


def accordion(note: str, seconds: float) -> Samples:
    return shaped(held(note, seconds, [1, 1.005], 1.5), 0.05, 0.12)


def strings(note: str, seconds: float) -> Samples:
    return shaped(held(note, seconds, [0.996, 1, 1.0035], 1.1), 0.03, seconds / 2)


def horn(note: str, seconds: float) -> Samples:
    return shaped(held(note, seconds, [1, 1.001], 1.3), 0.03, seconds / 3)


def kettle_drum(note: str) -> Samples:
    pitch = hertz(note)
    skin = struck(1.5, [(pitch, 0.7, 3), (pitch * 1.5, 0.5, 4), (pitch * 2, 0.4, 5), (pitch * 2.9, 0.25, 7)])
    return layered([(0, skin), (0, 0.5 * burst(0.1, 150, 1500, seed=2))])
