"""A prompt that fits a budget: `material` is what could go in, `fitting` chooses, and `formats` writes it out."""

from policies.context.prompt.fitting import MIN_TOKENS, Part, Prompt, build_prompt
from policies.context.prompt.formats import Format
from policies.context.prompt.material import Material, Note, Result

__all__ = ["MIN_TOKENS", "Format", "Material", "Note", "Part", "Prompt", "Result", "build_prompt"]
