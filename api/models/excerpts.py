"""A record's text for a model, a page at a time."""

from pydantic import Field

from api.models.base import AsOf, Id, Model, OfUser, Zone
from api.models.decision import TIMEZONE


class ExcerptQuery(AsOf, OfUser):
    offset: int = Field(0, ge=0, lt=2**31)
    """How many characters to skip: the `next_offset` of the page before."""
    conversation_id: Id | None = None
    """The conversation that the model is working in. The results of its open round can be read, however old."""
    share_key: Id | None = None
    """The `share_key` that a tool result was posted with, if any."""
    timezone: Zone | None = Field(None, description=TIMEZONE)


class Excerpt(Model):
    text: str
    """Up to 6,000 characters, with a mark for each attachment. For an outdated result, a line that says so."""
    next_offset: int | None
    """Where the next page starts. Null at the end."""
