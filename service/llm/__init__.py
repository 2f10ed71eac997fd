"""The optional language model: one client, and the three things that it is asked."""

from service.llm.client import LanguageModel, ModelError, ModelFailure, open_language_model
from service.llm.settings import ModelSettings, load_model_settings

__all__ = ["LanguageModel", "ModelError", "ModelFailure", "ModelSettings", "load_model_settings", "open_language_model"]
