"""Checks the recordings that tests/browser/mix.spec.js leaves in a folder, and draws their spectrograms."""

import json
import sys
from pathlib import Path
from typing import TypedDict

import numpy as np
import soundfile
from matplotlib.figure import Figure

from clip import Samples, loudness, peak
from listener import CAREFUL, hear
from phonetics import likeness
from voice import lines_of

RATE = 48_000
PEAK_BELOW = 0.95
LUFS = (-24, -16)
LIKENESS = 0.9
# Lines closer than this many seconds are heard as one passage, of a length that the recogniser can take.
PASSAGE_GAP = 1.0
PASSAGE_SECONDS = 27


class Scheduled(TypedDict):
    name: str
    voice: str | None
    start: float
    end: float


def passages(sounds: list[Scheduled]) -> list[list[Scheduled]]:
    found: list[list[Scheduled]] = []
    for line in (sound for sound in sounds if sound.get("voice")):
        follows = found and line["start"] - found[-1][-1]["end"] < PASSAGE_GAP
        # "Top!" must be understood by itself, under its bell.
        follows = follows and "Top" not in (line["name"], found[-1][-1]["name"])
        if follows and line["end"] - found[-1][0]["start"] < PASSAGE_SECONDS:
            found[-1].append(line)
        else:
            found.append([line])
    return found


def is_heard(mix: Samples, passage: list[Scheduled], language: str) -> bool:
    words = lines_of(language)
    start, end = passage[0]["start"], passage[-1]["end"]
    heard = hear(mix[round(start * RATE) : round(end * RATE)], language, CAREFUL, RATE)
    score = likeness(heard, " ".join(words[line["name"]] for line in passage), language)
    print(f"  {start:5.1f} s, {len(passage)} lines, {score:.0%}: {heard}")
    return score >= LIKENESS


def draw(mix: Samples, sounds: list[Scheduled], picture: Path) -> None:
    figure = Figure(figsize=(20, 9), layout="tight")
    wave, spectrum = figure.subplots(2, sharex=True, height_ratios=[1, 2])
    wave.plot(np.arange(len(mix)) / RATE, mix, linewidth=0.3)
    wave.set(ylim=(-1, 1), xlim=(0, len(mix) / RATE))
    for sound in sounds:
        wave.text(sound["start"], 0.45 if sound.get("voice") else -0.95, sound["name"], rotation=90, size=7)
    # Silence has no logarithm.
    floor = np.random.default_rng(0).normal(0, 1e-9, len(mix))
    spectrum.specgram(mix + floor, NFFT=2048, Fs=RATE, noverlap=1024, vmin=-115)
    spectrum.set(ylim=(0, 12_000), xlabel="seconds", ylabel="Hz")
    figure.savefig(picture, dpi=90)


def check(recording: Path) -> bool:
    sounds: list[Scheduled] = json.loads(recording.with_suffix(".json").read_text("utf-8"))
    mix = np.fromfile(recording, np.float32).astype(np.float64)[: round((sounds[-1]["end"] + 1) * RATE)]
    soundfile.write(recording.with_suffix(".wav"), mix, RATE)
    draw(mix, sounds, recording.with_suffix(".png"))
    lufs = loudness(mix, RATE)
    print(f"{recording.stem}: {len(mix) / RATE:.0f} s, peak {peak(mix):.2f}, {lufs:.1f} LUFS")
    heard = [is_heard(mix, passage, recording.stem) for passage in passages(sounds)]
    return all(heard) and peak(mix) < PEAK_BELOW and LUFS[0] < lufs < LUFS[1]


def main() -> None:
    results = [check(recording) for recording in sorted(Path(sys.argv[1]).glob("*.f32"))]
    if not results or not all(results):
        sys.exit("A mix is missing, too loud, too quiet, or was not understood.")


if __name__ == "__main__":
    main()
