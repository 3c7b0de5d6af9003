"""Renders every sound of src/cue/sound.rs to public/sound."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

import effects
import music
from clip import PROJECT, Samples, decode, encode, length, loudness, milliseconds, peak

FOLDER = PROJECT / "public" / "sound"
KILOBITS = 48
# As `Sound::LOOP_MARGIN_MS`.
LOOP_MARGIN = length(0.25)
# 60 dB under full scale. An echo is cut once it has fallen below this.
INAUDIBLE = 0.001


class Sound(NamedTuple):
    render: Callable[[], Samples]
    # A test adds up the peaks of whatever can sound together.
    peak: float
    loop_seconds: float = 0


SOUNDS = {
    "Bell": Sound(effects.bell, 0.3),
    "Tick": Sound(effects.tick, 0.16),
    "Rain": Sound(effects.rain, 0.1, effects.RAIN_SECONDS),
    "Waltz": Sound(music.waltz, 0.5, music.WALTZ_SECONDS),
    "Thunder": Sound(effects.thunder, 0.36),
    "Clock": Sound(effects.clock, 0.22, effects.CLOCK_SECONDS),
    "Sting": Sound(effects.sting, 0.6),
    "Roll": Sound(effects.roll, 0.45),
    "Cuffs": Sound(effects.cuffs, 0.45),
    "CellDoor": Sound(effects.cell_door, 0.65),
    "GuestsWin": Sound(effects.guests_win, 0.6),
    "AssassinsWin": Sound(effects.assassins_win, 0.6),
    "TableBell": Sound(effects.table_bell, 0.26),
    "CardTurn": Sound(effects.card_turn, 0.3),
    "Flourish": Sound(effects.flourish, 0.4),
    "Bistro": Sound(music.bistro, 0.14, music.BISTRO_SECONDS),
}


def looped(samples: Samples, seconds: float) -> Samples:
    """What rings on past the end is heard under the start, and each end has a margin of the other."""
    turn = np.pad(samples, (0, -len(samples) % length(seconds))).reshape(-1, length(seconds)).sum(axis=0)
    return np.pad(turn, LOOP_MARGIN, mode="wrap")


def write(name: str, sound: Sound) -> str:
    """Returns its row of the manifest."""
    samples = looped(sound.render(), sound.loop_seconds) if sound.loop_seconds else sound.render()
    samples = samples * sound.peak / peak(samples)
    if not sound.loop_seconds:
        samples = samples[: np.flatnonzero(np.abs(samples) > INAUDIBLE)[-1] + 1]
    mp3 = encode(samples, KILOBITS)
    (FOLDER / f"{name}.mp3").write_bytes(mp3)
    clip = decode(mp3)
    measures = f"{milliseconds(clip)}\t{len(mp3)}\t{loudness(clip):.1f}\t{peak(clip):.2f}"
    return f"{name}\t{measures}\t{round(1000 * sound.loop_seconds)}"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    rows = ["id\tms\tbytes\tlufs\tpeak\tloop_ms", *(write(name, sound) for name, sound in SOUNDS.items())]
    (FOLDER / "clips.tsv").write_text("\n".join(rows) + "\n", "utf-8")


if __name__ == "__main__":
    main()
