"""Transformers that judge (sentence, aspect) pairs, for timing. Their last layer is untrained."""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from transformers import AutoModelForSequenceClassification, logging

BERT = "google-bert/bert-base-uncased"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MINILM_ONNX = "Xenova/all-MiniLM-L6-v2"
BATCH = 32

Inputs = dict[str, np.ndarray]
Judge = Callable[[Sequence[str], Sequence[Sequence[str]]], object]


def in_torch(name: str) -> Judge:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    network = AutoModelForSequenceClassification.from_pretrained(name, num_labels=3).eval()

    @torch.inference_mode()
    def logits(inputs: Inputs) -> torch.Tensor:
        return torch.as_tensor(
            network(**{k: torch.from_numpy(v) for k, v in inputs.items()}).logits
        )

    return _on_sorted_pairs(name, logits)


def in_onnx_int8() -> Judge:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "int8.onnx")
        source = hf_hub_download(MINILM_ONNX, "onnx/model.onnx")
        quantize_dynamic(source, path, weight_type=QuantType.QInt8)
        session = onnxruntime.InferenceSession(path.read_bytes(), options)
    head = np.random.default_rng(0).standard_normal((384, 3), dtype=np.float32)
    return _on_sorted_pairs(
        MINILM, lambda x: torch.from_numpy(session.run(None, x)[0][:, 0] @ head)
    )


def _on_sorted_pairs(name: str, logits: Callable[[Inputs], torch.Tensor]) -> Judge:
    tokenizer = Tokenizer.from_file(hf_hub_download(name, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(512)

    def judge(texts: Sequence[str], aspects: Sequence[Sequence[str]]) -> list[list[float]]:
        pairs = [(text, a) for text, own in zip(texts, aspects, strict=True) for a in own]
        encoded = sorted(tokenizer.encode_batch_fast(pairs), key=len)
        probabilities = []
        for first in range(0, len(encoded), BATCH):
            batch = encoded[first : first + BATCH]
            for encoding in batch:
                encoding.pad(len(batch[-1]))
            inputs = {
                "input_ids": np.array([e.ids for e in batch]),
                "attention_mask": np.array([e.attention_mask for e in batch]),
                "token_type_ids": np.array([e.type_ids for e in batch]),
            }
            probabilities += logits(inputs).softmax(1).tolist()
        return probabilities

    return judge
