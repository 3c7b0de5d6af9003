"""Record the lines given on standard input (id, tab, text) that have no current clip.

The voice varies from take to take, so each take is heard back by speech recognition, as the
MP3 that would ship, and made again until it says its line.
"""

import io
import re
import sys
from pathlib import Path

import lameenc
import numpy as np
import soundfile
import soxr
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper import PiperVoice, SynthesisConfig
from transformers import Pipeline, pipeline

Samples = NDArray[np.float32]

FOLDER = Path(__file__).parents[2] / "public" / "voice" / "en"
MANIFEST = FOLDER / "clips.tsv"
VOICE = "en/en_GB/cori/high/en_GB-cori-high.onnx"
LISTENER = "openai/whisper-base"
LISTENER_RATE = 16_000
TAKES = 30
# A count says one word a second.
ONE_WORD_MAX_MS = 950
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
# Spellings that sound the same.
SAME_SOUND = {str(number): word for number, word in enumerate(DIGITS)} | {
    "to": "two",
    "too": "two",
    "for": "four",
    "knight": "night",
    "red": "read",
    "discrete": "discreet",
    "underwater": "under water",
    "guestbook": "guest book",
    "assassins": "assassin s",
    "assassin's": "assassin s",
}


def words(text: str) -> str:
    found = re.findall(r"[a-z0-9']+", text.lower())
    return " ".join(SAME_SOUND.get(word, word) for word in found)


def say_word(voice: PiperVoice, word: str) -> Samples:
    """The voice garbles a word on its own, so it says it between two sentences, and is cut out."""
    rate = voice.config.sample_rate
    phonemes = [
        sound for part in voice.phonemize(f"Listen to me. {word} Thank you.") for sound in [*part, " "]
    ]
    audio = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes), SynthesisConfig(length_scale=1.25))
    audio = np.asarray(audio / np.abs(audio).max(), dtype=np.float32)
    loud = np.flatnonzero(np.abs(audio) > 0.015)
    before, after = sorted(np.argsort(np.diff(loud))[-2:])
    return audio[loud[before + 1] - rate // 25 : loud[after] + rate // 20]


def say_sentences(voice: PiperVoice, text: str) -> Samples:
    rate = voice.config.sample_rate
    pause = np.zeros(rate // 4, dtype=np.float32)
    parts: list[Samples] = []
    for sentence in voice.synthesize(text, SynthesisConfig(length_scale=1.08)):
        audio = sentence.audio_float_array
        loud = np.flatnonzero(np.abs(audio) > 0.01)
        parts += [audio[max(loud[0] - rate // 100, 0) : loud[-1] + rate // 25], pause]
    return np.concatenate(parts[:-1])


def speak(voice: PiperVoice, text: str) -> Samples:
    audio = say_sentences(voice, text) if " " in text else say_word(voice, text)
    # Leaves room for the bell and the rain.
    return np.asarray(audio * (0.7 / np.abs(audio).max()), dtype=np.float32)


def encode(samples: Samples, rate: int) -> bytes:
    encoder = lameenc.Encoder()
    encoder.set_bit_rate(24)
    encoder.set_in_sample_rate(rate)
    encoder.set_channels(1)
    encoder.set_quality(2)
    return bytes(encoder.encode((samples * 32767).astype("<i2").tobytes()) + encoder.flush())


def hear(listener: Pipeline, lead_in: Samples, mp3: bytes) -> tuple[str, int]:
    """What the clip says, and its length in milliseconds."""
    samples, rate = soundfile.read(io.BytesIO(mp3), dtype="float32")
    audio = np.pad(np.concatenate([lead_in, soxr.resample(samples, rate, LISTENER_RATE)]), LISTENER_RATE // 4)
    heard = listener(audio, generate_kwargs={"language": "en", "max_new_tokens": 60})
    return str(heard["text"]).strip(), round(1000 * len(samples) / rate)


def record(voice: PiperVoice, listener: Pipeline, name: str, text: str) -> str | None:
    """Write the first good take, and return its row of the manifest."""
    # A lone syllable gives the recogniser too little to go on. This does not say which number follows.
    lead = "The next number is" if words(text) in DIGITS else ""
    for _ in range(TAKES):
        lead_in = speak(voice, lead) if lead else np.zeros(0, dtype=np.float32)
        lead_in = soxr.resample(lead_in, voice.config.sample_rate, LISTENER_RATE)
        mp3 = encode(speak(voice, text), voice.config.sample_rate)
        heard, ms = hear(listener, lead_in, mp3)
        if words(heard) == words(f"{lead} {text}") and (" " in text or ms <= ONE_WORD_MAX_MS):
            (FOLDER / f"{name}.mp3").write_bytes(mp3)
            return f"{name}\t{ms}\t{len(mp3)}\t{text}\t{heard}"
        print(f"{name}: heard {heard!r} in {ms} ms", file=sys.stderr)
    return None


def current_rows(lines: dict[str, str]) -> dict[str, str]:
    rows = {}
    for row in MANIFEST.read_text("utf-8").splitlines()[1:] if MANIFEST.exists() else []:
        name, _, _, text, _ = row.split("\t")
        if lines.get(name) == text and (FOLDER / f"{name}.mp3").exists():
            rows[name] = row
    return rows


def main() -> None:
    lines = dict(line.rstrip("\n").split("\t") for line in sys.stdin)
    FOLDER.mkdir(parents=True, exist_ok=True)
    rows = current_rows(lines)
    for clip in FOLDER.glob("*.mp3"):
        if clip.stem not in rows:
            clip.unlink()

    hf_hub_download("rhasspy/piper-voices", f"{VOICE}.json")
    voice = PiperVoice.load(hf_hub_download("rhasspy/piper-voices", VOICE))
    listener = pipeline("automatic-speech-recognition", LISTENER)
    for name, text in lines.items():
        if name not in rows and (row := record(voice, listener, name, text)):
            rows[name] = row

    table = ["id\tms\tbytes\ttext\theard", *(rows[name] for name in lines if name in rows)]
    MANIFEST.write_text("\n".join(table) + "\n", "utf-8")
    if missing := [name for name in lines if name not in rows]:
        sys.exit(f"No take was understood; reword: {', '.join(missing)}")


if __name__ == "__main__":
    main()
