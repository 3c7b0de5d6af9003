"""Mono sound at one sample rate: measuring it, and turning it into the MP3 that ships."""

import io
from pathlib import Path

import lameenc
import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 24_000
PROJECT = Path(__file__).parents[2]


def length(seconds: float) -> int:
    return round(seconds * RATE)


def milliseconds(samples: Samples) -> int:
    return round(1000 * len(samples) / RATE)


def peak(samples: Samples) -> float:
    return float(np.abs(samples).max())


def loudness(samples: Samples, rate: int = RATE) -> float:
    """In LUFS. The meter needs 0.4 s, so a shorter sound is padded."""
    padded = np.pad(samples, (0, max(0, rate // 2 - len(samples))))
    return float(pyloudnorm.Meter(rate).integrated_loudness(padded))


def encode(samples: Samples, kilobits: int) -> bytes:
    encoder = lameenc.Encoder()
    encoder.set_bit_rate(kilobits)
    encoder.set_in_sample_rate(RATE)
    encoder.set_out_sample_rate(RATE)
    encoder.set_channels(1)
    encoder.set_quality(2)
    return bytes(encoder.encode((samples * 32767).astype("<i2").tobytes()) + encoder.flush())


def decode(mp3: bytes) -> Samples:
    return np.asarray(soundfile.read(io.BytesIO(mp3))[0], dtype=np.float64)
