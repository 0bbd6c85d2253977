"""The students' vocabulary and first word vectors, from MiniLM's input embeddings."""

from collections import Counter

import torch
from tokenizers import Tokenizer
from tokenizers.models import WordPiece

from absa_core.models.vocabulary import PAD, UNKNOWN, Vocabulary

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
_CLITICS = {"n't": "not", "'s": "s", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}
_CLITICS["'d"] = "would"
_OWN_ROWS = 2_000  # for the commonest review words that WordPiece would cut up


def source_table() -> tuple[dict[str, int], torch.Tensor]:
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    rows = Tokenizer.from_file(hf_hub_download(SOURCE, "tokenizer.json")).get_vocab()
    weights = load_file(hf_hub_download(SOURCE, "model.safetensors"))
    return rows, weights["embeddings.word_embeddings.weight"]


def build_table(
    counts: Counter[str], rows: dict[str, int], vectors: torch.Tensor, size: int
) -> tuple[Vocabulary, torch.Tensor]:
    """Centred, cut to `size` dimensions by PCA, and scaled to a deviation of 0.5."""
    kept = [p for p in sorted(rows, key=rows.__getitem__) if p.isascii() or counts[p]]
    kept = [PAD, UNKNOWN, *(p for p in kept if not (p.startswith("[") and p.endswith("]")))]
    table = vectors[[rows[piece] for piece in kept]]
    table = table - table.mean(0)
    table = table @ torch.linalg.svd(table, full_matrices=False).Vh[:size].T
    table *= 0.5 / table.std()

    spellings = _spellings(counts, kept)
    cut_up = [word for word in spellings if counts[word] >= 10 and word not in rows]
    added = {word: word for word in cut_up[:_OWN_ROWS]} | _CLITICS
    pieces = torch.from_numpy(Vocabulary(_word_pieces(kept)).pieces(added.values()))
    real = (pieces > 0)[..., None]
    table = torch.cat([table, (table[pieces] * real).sum(1) / real.sum(1).sqrt()])
    return Vocabulary(_word_pieces([*kept, *added]), spellings), table


def _spellings(counts: Counter[str], pieces: list[str]) -> list[str]:
    """MiniLM's words, and those that reviews use four times and more, commonest first."""
    known = set(pieces)
    words = [word for word, count in counts.most_common() if count >= 4 or word in known]
    words += [piece for piece in pieces if not counts[piece]]
    words = [word for word in words if word.isalpha() and len(word) > 1]
    # Some slips are common ("delicous"), but far less so than the word that was meant.
    respell = Vocabulary(_word_pieces(pieces), [word for word in words if word in known]).respell
    return [
        word
        for word in words
        if word in known or len(word) < 7 or counts[respell(word)] < 50 * counts[word]
    ]


def _word_pieces(pieces: list[str]) -> Tokenizer:
    return Tokenizer(WordPiece({piece: i for i, piece in enumerate(pieces)}, unk_token=UNKNOWN))
