"""Makes the stores ready before the first request, or says in one line why they are not."""

import ssl

import asyncpg

from service.errors import StartupError
from storage.postgres.schema import MigrationError, NewerSchemaError, bring_up_to_date, newest_revision
from storage.postgres.urls import UnsupportedParameterError
from storage.reuse.cache import ResultCache


async def prepare_stores(database_url: str, redis_url: str) -> None:
    """Migrates the database and tries Redis. Raises StartupError, though an unreachable Redis is only a warning.

    No message repeats a URL, which may hold a password.
    """
    remedy = "check FACTLAYER_DATABASE_URL"
    if "channel_binding=require" in database_url:
        remedy += ", whose channel_binding=require needs TLS with a public certificate, or with sslrootcert=FILE"
    try:
        await bring_up_to_date(database_url)
    except ssl.SSLError as error:  # a ValueError too, if the certificate is at fault
        raise StartupError(f"No TLS with PostgreSQL ({_cause(error)}): {remedy}.") from error
    except UnsupportedParameterError as error:
        raise StartupError(f"In FACTLAYER_DATABASE_URL, {error}.") from error
    except asyncpg.ClientConfigurationError as error:
        raise StartupError("Check FACTLAYER_DATABASE_URL's scheme, sslmode and sslrootcert.") from error
    except ValueError as error:
        raise StartupError(
            "FACTLAYER_DATABASE_URL cannot be read: percent-encode any @ : / # in its password."
        ) from error
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise StartupError(f"Cannot connect to PostgreSQL ({_cause(error)}): {remedy}.") from error
    except MigrationError as error:
        raise StartupError(f"Cannot migrate the database ({_cause(error)}).") from error
    except NewerSchemaError as error:
        revisions = f"its schema is at revision {error}, and this build ends at {newest_revision()}"
        raise StartupError(
            f"The database was migrated by a newer Factlayer ({revisions}): upgrade this one."
        ) from error
    try:
        async with ResultCache.open(redis_url) as cache:
            await cache.is_up()
    except (ValueError, TypeError) as error:
        raise StartupError("FACTLAYER_REDIS_URL cannot be read: check its port, options and password.") from error


def _cause(error: BaseException) -> str:
    return " ".join(str(error).split()) or "no answer in time"
