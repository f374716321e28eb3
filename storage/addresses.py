"""A PostgreSQL address as a provider hands it out, turned into asyncpg's arguments.

Providers write for libpq, JDBC, Node or Prisma. asyncpg sends any option that it does not know to
the server, after the password. So one that asks for safety is met here, or refused.
"""

import os
import re
import ssl
from typing import Any
from uuid import uuid4

from sqlalchemy import URL

from storage.errors import StorageError
from storage.trust import system_trust

# They tune other drivers.
_IGNORED = {
    "connection_limit",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "pool_timeout",
    "supa",
    "uselibpqcompat",
}
_ABOUT_SAFETY = re.compile(r"ssl|tls|gssenc|require|channel|reject", re.IGNORECASE)
_MET = {
    *("sslmode", "sslrootcert", "sslcrl", "sslcert", "sslkey", "sslpassword", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version"),
}
_UNMET = {"gssencmode", "require_auth", "requirepeer", "requiressl", "sslcertmode", "sslcrldir"}
_ASKS_NOTHING = {"disable", "allow", "prefer", "false", "0"}

_YES = {"true", "1"}
_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"]  # Weakest first.
_OTHER_NAMES = dict.fromkeys([*_YES, "no-verify"], "require") | {"false": "disable", "0": "disable"}


def connect_arguments(url: URL, timeout: float) -> dict[str, Any]:
    """`timeout` is for connecting, unless the address has one."""
    given = {key: values[-1] for key, values in url.normalized_query.items() if key not in _IGNORED}
    query = _from_environment() | given
    arguments: dict[str, Any] = {"timeout": _seconds(query.pop("connect_timeout", "0")) or timeout}

    if query.pop("channel_binding", "prefer").lower() not in _ASKS_NOTHING:
        _verify_instead_of_binding(url, query)
    _settle_mode(query)
    _refuse_unmet(query)
    if query.get("sslrootcert") == "system":
        arguments["ssl"] = _system_context(query)
    if (schema := query.pop("schema", "public")) != "public":
        query["search_path"] = schema
    if query.pop("pgbouncer", "").lower() in _YES:
        # Each transaction may get another connection, with another client's statements on it.
        arguments |= {
            "statement_cache_size": 0,
            "prepared_statement_cache_size": 0,
            "prepared_statement_name_func": lambda: f"facedown_{uuid4().hex}",
        }
    return {"dsn": url.set(query=query).render_as_string(hide_password=False), **arguments}


def _from_environment() -> dict[str, str]:
    """libpq's variables, such as PGCHANNELBINDING, of which asyncpg reads only some."""
    names = {
        key: f"PG{key.replace('_', '').upper()}" for key in {*_MET, *_UNMET, "channel_binding"}
    }
    return {key: os.environ[name] for key, name in names.items() if os.environ.get(name)}


def _verify_instead_of_binding(url: URL, query: dict[str, str]) -> None:
    """asyncpg has no channel binding. The server's certificate keeps out the same impostor."""
    hosts = url.host or query.get("host") or os.environ.get("PGHOST") or "/"
    if re.search("/|%2f", hosts, re.IGNORECASE):
        raise StorageError(
            "channel_binding=require needs TLS, which a local socket does not have: name a host in"
            " DATABASE_URL, or leave the option out."
        )
    query["sslmode"] = "verify-full"
    query.setdefault("sslrootcert", "system")


def _settle_mode(query: dict[str, str]) -> None:
    """The strictest that is asked for. An authority's files ask for it to be checked."""
    typed = [mode.lower() for mode in (query.get("sslmode"), query.pop("ssl", "")) if mode]
    modes = [_OTHER_NAMES.get(mode, mode) for mode in typed]
    if not set(modes) <= set(_MODES):
        raise StorageError(f"sslmode in DATABASE_URL must be one of {', '.join(_MODES)}.")
    if query.keys() & {"sslrootcert", "sslcrl"} and modes != ["disable"]:
        modes.append("verify-ca")
    if modes:
        query["sslmode"] = max(modes, key=_MODES.index)


def _refuse_unmet(query: dict[str, str]) -> None:
    for key in sorted(filter(_ABOUT_SAFETY.match, query.keys() - _MET)):
        if query.pop(key).lower() not in _ASKS_NOTHING:
            raise StorageError(
                f"Facedown cannot meet {key}, which DATABASE_URL or a PG variable asks for: leave"
                " it out, and have the server verified with sslmode=verify-full and sslrootcert."
            )


def _system_context(query: dict[str, str]) -> ssl.SSLContext:
    """asyncpg passes over the other TLS options when it is given a context."""
    if "sslcrl" in query:
        raise StorageError("sslcrl in DATABASE_URL needs its authority's file in sslrootcert.")
    context = system_trust()
    try:
        if least := query.get("ssl_min_protocol_version"):
            context.minimum_version = ssl.TLSVersion[least.replace(".", "_")]
        if most := query.get("ssl_max_protocol_version"):
            context.maximum_version = ssl.TLSVersion[most.replace(".", "_")]
        if certificate := query.get("sslcert"):
            context.load_cert_chain(certificate, query.get("sslkey"), query.get("sslpassword", ""))
    except KeyError:
        raise StorageError("A TLS version in DATABASE_URL must be TLSv1.2 or TLSv1.3.") from None
    except OSError as error:
        raise StorageError(f"sslcert and sslkey cannot be used: {error.strerror}.") from None
    return context


def _seconds(text: str) -> int:
    if not text.isdecimal():
        raise StorageError("connect_timeout in DATABASE_URL must be a whole number of seconds.")
    return int(text)
