"""The Kokoro model."""

import json
import re
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download

from clip import Samples, length
from phonetics import phonemes
from voice import voice_of

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
NAME_SLOT = "{{ name }}"
SILENCE = 0.008
# Inside the model: how many frames it gives each sound.
DURATIONS = "/encoder/Clip_output_0"
FRAME = 600


class Kokoro:
    def __init__(self, voices: Path) -> None:
        model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
        model.graph.output.append(onnx.ValueInfoProto(name=DURATIONS))
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self.model = onnxruntime.InferenceSession(model.SerializeToString(), options)
        tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text("utf-8"))
        self.tokens: dict[str, int] = tokenizer["model"]["vocab"]
        self.voices = voices

    def say(self, text: str, language: str, speed: float = 1.0) -> Samples:
        """With no silence at either end, so that a cue is heard when it is due."""
        voice = voice_of(language)
        if " " not in text:
            return self.cut_from_carrier(text, language, speed)
        if voice.rest is None:
            return self.say_in_one_go(text, language, speed)
        parts: list[Samples] = []
        for sentence in re.split(r"(?<=[.!?]) ", text):
            if NAME_SLOT not in sentence and phonemes(sentence, language)[0] in voice.weak_starts:
                parts.append(self.cut_from_carrier(sentence, language, speed))
            else:
                parts.append(self.say_in_one_go(sentence, language, speed))
            parts.append(np.zeros(length(voice.rest)))
        return np.concatenate(parts[:-1])

    def say_in_one_go(self, text: str, language: str, speed: float) -> Samples:
        """A line that ends on a name stops short of it, with the voice still leading to it."""
        sounds = phonemes(text.replace(NAME_SLOT, voice_of(language).stand_in), language)
        samples, starts = self.speak(sounds, language, speed)
        if NAME_SLOT in text:
            samples = with_soft_edges(samples[: starts[sounds.rindex(" ")]])
        return trimmed(samples)

    def cut_from_carrier(self, words: str, language: str, speed: float) -> Samples:
        sounds = phonemes(voice_of(language).carrier.format(words), language)
        samples, starts = self.speak(sounds, language, speed)
        before, after, *others = (stop.start() for stop in re.finditer(r"[.!?]", sounds))
        word = samples[starts[before] : (starts[after] + starts[after + 1]) // 2 if others else None]
        return trimmed(with_soft_edges(word))

    def speak(self, sounds: str, language: str, speed: float) -> tuple[Samples, list[int]]:
        """The speech, and the sample at which each sound starts."""
        voice = voice_of(language)
        styles = np.fromfile(self.voices / f"{voice.kokoro}.bin", np.float32).reshape(-1, 1, 256)
        inputs = {
            "input_ids": [[0, *(self.tokens[sound] for sound in sounds), 0]],
            "style": styles[len(sounds)],
            "speed": np.array([speed * voice.speed], np.float32),
        }
        samples, frames = self.model.run(None, inputs)
        return np.asarray(samples, np.float64).ravel(), [int(end) * FRAME for end in np.cumsum(frames)]


def with_soft_edges(samples: Samples) -> Samples:
    edge = np.minimum(np.arange(len(samples)) / length(0.01), 1)
    return samples * edge * edge[::-1]


def trimmed(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) > SILENCE)
    return samples[max(loud[0] - length(0.015), 0) : loud[-1] + length(0.04)]
