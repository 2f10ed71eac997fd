"""Who is calling, and what they may do."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

from policies.text.language import storable

Role: TypeAlias = Literal["reader", "agent", "admin"]

ROLES: tuple[Role, ...] = get_args(Role)
"""Each may do all that those before it may."""

DEFAULT_TENANT = "default"
LONGEST_TENANT = 64
LONGEST_ID = 256


def fault_of_id(id: str) -> str | None:
    if not 0 < len(id) <= LONGEST_ID:
        return f"must have 1 to {LONGEST_ID} characters"
    return None if storable(id) == id else "must not hold NUL or half an emoji"


class ForbiddenError(Exception):
    """The credential is good, but does not allow this."""


@dataclass(frozen=True)
class Identity:
    tenant: str
    role: Role
    workspace_id: str | None = None
    user_id: str | None = None
    """These two bind the credential. None is any."""

    def __post_init__(self) -> None:
        if self.role not in ROLES:
            raise ValueError(f"the role must be one of {', '.join(ROLES)}")
        if not 0 < len(self.tenant) <= LONGEST_TENANT or not self.tenant.isprintable():
            raise ValueError(f"the tenant must have 1 to {LONGEST_TENANT} printable characters")
        for bound in (self.workspace_id, self.user_id):
            if bound is not None and (fault := fault_of_id(bound)):
                raise ValueError(f"a workspace or a user {fault}")

    def require(self, role: Role) -> None:
        if ROLES.index(self.role) < ROLES.index(role):
            raise ForbiddenError(f"This needs the role `{role}`, and the credential has `{self.role}`.")

    def check(self, workspace_id: str | None, user_id: str | None) -> str | None:
        """Returns the workspace named, else the credential's own. Raises ForbiddenError if it may not go there.

        A `user_id` of None asks for all of the workspace's users.
        """
        if self.workspace_id and workspace_id not in (None, self.workspace_id):
            raise ForbiddenError("workspace_id: the credential is bound to another workspace.")
        if self.user_id and user_id != self.user_id:
            whom = "another user" if user_id else "one user, and this concerns a whole workspace"
            raise ForbiddenError(f"user_id: the credential is bound to {whom}.")
        return workspace_id or self.workspace_id
