"""The client for Factlayer, memory for AI agents that knows what is still true.

The adapters are `factlayer.openai_agents`, `factlayer.langchain`, `factlayer.anthropic` and `factlayer.pydantic_ai`.
Each needs its extra.
"""

from factlayer._async import AsyncConversation, AsyncFactlayer, AsyncUser
from factlayer._decorator import remembered
from factlayer._errors import (
    FactlayerError,
    FactlayerWarning,
    ForbiddenError,
    InvalidError,
    NotFoundError,
    RateLimitError,
    RefusedError,
    StoppedWriteError,
    UnauthorizedError,
    UnavailableError,
)
from factlayer._json import Number, decimals, dumps
from factlayer._sync import Conversation, Factlayer, User

__all__ = [
    "AsyncConversation",
    "AsyncFactlayer",
    "AsyncUser",
    "Conversation",
    "Factlayer",
    "FactlayerError",
    "FactlayerWarning",
    "ForbiddenError",
    "InvalidError",
    "NotFoundError",
    "Number",
    "RateLimitError",
    "RefusedError",
    "StoppedWriteError",
    "UnauthorizedError",
    "UnavailableError",
    "User",
    "decimals",
    "dumps",
    "remembered",
]
