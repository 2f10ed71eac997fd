"""The caller, and the workspaces and users that they can name."""

from uuid import UUID

from api.models.base import InWorkspace, Model, Paged, UrlId
from policies.identity import Role


class IdentityView(Model):
    tenant: str
    """Whose data the credential reaches."""
    role: Role
    """What it may do."""
    workspace_id: str | None
    """The workspace that it is bound to. Null for any."""
    user_id: str | None
    """The user that it is bound to. Null for any."""


class UsersQuery(Paged, InWorkspace):
    prefix: UrlId | None = None
    """Only the users whose id starts with this. It is case-sensitive."""
    record_id: UUID | None = None
    """Instead, the one user whose record this is, such as the evidence of a memory that the workspace shares."""


class ListedWorkspace(Model):
    workspace_id: str
    """The workspace's id."""


class ListedUser(Model):
    user_id: str
    """The user's id."""
