"""Embeds texts and has the classifier score them, with no lock or connection held."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from policies.memory.appraisal import Appraisal, appraise
from policies.memory.features import spans_of
from service.search.embedding import Embedder, EmbedderError
from storage.search.passages import Vector

_SPANS_AT_ONCE = 16  # a question that is embedded meanwhile waits for no more than these


async def appraise_all(embedder: Embedder, texts: Sequence[str]) -> list[Appraisal]:
    """Returns an appraisal of each text. It goes by the words alone, with no `model`, if the embedder is not ready."""
    if not texts:
        return []
    spans = await asyncio.to_thread(lambda: [spans_of(text) for text in texts])
    # Another model's vectors only find a memory, so its clauses need none.
    wanted = list(dict.fromkeys(span for each in spans for span in (each if embedder.is_default else each[:1])))
    model, vectors = embedder.model_key, dict[str, Vector | None]()
    try:
        for start in range(0, len(wanted) if model is not None else 0, _SPANS_AT_ONCE):
            batch = wanted[start : start + _SPANS_AT_ONCE]
            vectors |= zip(batch, await embedder.embed(batch), strict=True)
    except EmbedderError:  # the embedder has logged why
        model, vectors = None, {}
    found = await asyncio.to_thread(
        lambda: [appraise(each, [vectors.get(span) for span in each], embedder.is_default) for each in spans]
    )
    return [replace(each, model=model, zero=embedder.zero) for each in found]
