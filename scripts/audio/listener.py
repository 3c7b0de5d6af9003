"""Speech recognition. It is never told what to expect."""

from functools import cache

import numpy as np
import soxr
import torch
from transformers import Pipeline, logging, pipeline

from clip import RATE, Samples
from voice import voice_of

QUICK, CAREFUL = "openai/whisper-base", "openai/whisper-small"
LISTENER_RATE = 16_000


@cache
def recogniser(model: str) -> Pipeline:
    logging.set_verbosity_error()
    # Faster, on a processor that has the instructions for it.
    dtype = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
    return pipeline("automatic-speech-recognition", model, dtype=dtype)


def hear(samples: Samples, language: str, model: str, rate: int = RATE) -> str:
    """Up to thirty seconds."""
    audio = np.pad(soxr.resample(samples, rate, LISTENER_RATE), LISTENER_RATE // 4).astype(np.float32)
    most_tokens = 20 + 10 * len(samples) // rate
    options = {"language": voice_of(language).whisper, "num_beams": 1, "max_new_tokens": most_tokens}
    return str(recogniser(model)(audio, generate_kwargs=options)["text"]).strip()
