"""The tables. Every key starts with the tenant, so that they can be sharded by it.

Scopes are held as fixed-size hashes of their ids (see `policies.scope`): three ids of 256 characters would not fit
in an index entry. `records` is the truth, and what is derived from a record is deleted with it.
"""
