"""Speech recognition. It is never told what to expect."""

from functools import cache

import numpy as np
import soxr
from transformers import Pipeline, logging, pipeline

from clip import RATE, Samples

QUICK, CAREFUL = "openai/whisper-base", "openai/whisper-small"
LISTENER_RATE = 16_000


@cache
def recogniser(model: str) -> Pipeline:
    logging.set_verbosity_error()
    return pipeline("automatic-speech-recognition", model)


def hear(samples: Samples, language: str, model: str, rate: int = RATE) -> str:
    """Up to thirty seconds."""
    audio = np.pad(soxr.resample(samples, rate, LISTENER_RATE), LISTENER_RATE // 4).astype(np.float32)
    options = {"language": language, "num_beams": 1, "max_new_tokens": 20 + 10 * len(samples) // rate}
    return str(recogniser(model)(audio, generate_kwargs=options)["text"]).strip()
