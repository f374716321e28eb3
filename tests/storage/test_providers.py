"""The addresses that providers hand out, with the host replaced by ours, and a pooler between."""

import asyncio
import ssl

import pytest
import truststore
from sqlalchemy import make_url, text

from storage import tables
from storage.addresses import connect_arguments
from storage.backup import back_up
from storage.errors import StorageError
from storage.migrate import examine, migrate
from storage.trust import system_trust
from tests.storage.pooler import pooled
from tests.storage.relay import relayed
from tests.support.databases import changed, locked, opened

on_postgres = pytest.mark.databases("postgresql")

PROVIDERS = [
    "sslmode=require&channel_binding=require",
    "sslmode=require&connect_timeout=10",
    "sslmode=require&pgbouncer=true&connection_limit=1&pool_timeout=20&schema=public",
    "sslmode=require&supa=base-pooler.x",
    "ssl=true",
    "sslmode=no-verify",
    "sslmode=verify-full&sslrootcert=system",
    "sslrootcert=system&application_name=facedown",
]


def create(db):
    return tables.lock(db, 1, {"made": True})


async def refused(address, cause):
    async with opened(address) as database:
        with pytest.raises(StorageError, match=cause):
            await database.write(create)


@on_postgres
async def test_each_providers_address_connects_over_tls(database_url, monkeypatch):
    async with pooled(database_url, client_tls_sslmode="require") as pooler:
        monkeypatch.setenv("SSL_CERT_FILE", str(pooler.certificate))
        for options in PROVIDERS:
            async with opened(f"{pooler.url}?{options}") as database:
                assert await database.write(create) == {"made": True}, options


@on_postgres
async def test_a_server_that_cannot_be_verified_is_refused(database_url, monkeypatch):
    async with (
        pooled(database_url, client_tls_sslmode="require") as pooler,
        pooled(database_url) as stranger,
    ):
        for options in [
            "sslrootcert=system",
            "channel_binding=require",
            "channel_binding=require&sslmode=require",
            "channel_binding=require&sslmode=disable",
            f"sslrootcert={stranger.certificate}",
        ]:
            await refused(f"{pooler.url}?{options}", "certificate verify failed.* sslrootcert")

        bound = f"channel_binding=require&sslrootcert={pooler.certificate}"
        async with opened(f"{pooler.url}?{bound}") as database:
            assert await database.write(create)
        await refused(f"{changed(pooler.url, host='localhost')}?{bound}", "Hostname mismatch")

        monkeypatch.setenv("PGCHANNELBINDING", "require")
        await refused(pooler.url, "certificate verify failed")


@on_postgres
async def test_a_server_without_tls_is_refused_if_any_option_asks_for_it(database_url):
    async with pooled(database_url) as pooler:
        for options in "channel_binding=require", "ssl=true&sslmode=prefer":
            await refused(f"{pooler.url}?{options}", "asks for TLS")
        async with opened(f"{pooler.url}?channel_binding=prefer&gssencmode=disable") as database:
            assert await database.write(create)


@on_postgres
async def test_the_systems_certificates_leave_the_other_tls_options_in_force(
    database_url, monkeypatch
):
    old = {"client_tls_sslmode": "require", "client_tls_protocols": "tlsv1.2"}
    async with pooled(database_url, **old) as pooler:
        monkeypatch.setenv("SSL_CERT_FILE", str(pooler.certificate))
        address = f"{pooler.url}?sslrootcert=system"
        async with opened(address) as database:
            assert await database.write(create)
        await refused(f"{address}&ssl_min_protocol_version=TLSv1.3", "cannot be used")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("h/d?gssencmode=require", "cannot meet gssencmode"),
        ("h/d?require_auth=scram-sha-256", "cannot meet require_auth"),
        ("h/d?sslaccept=strict", "cannot meet sslaccept"),
        ("h/d?channelBinding=require", "cannot meet channelBinding"),
        ("h/d?sslmode=verify", "must be one of"),
        ("h/d?sslrootcert=system&sslcrl=revoked.crl", "sslcrl"),
        ("h/d?sslrootcert=system&sslcert=missing.pem", "sslcert"),
        ("h/d?sslrootcert=system&ssl_min_protocol_version=new", "TLSv1.3"),
        ("/d?channel_binding=require", "local socket"),
        ("/d?host=/run/postgresql&channel_binding=require", "local socket"),
    ],
)
def test_safety_that_cannot_be_had_is_refused_before_connecting(address, cause):
    with pytest.raises(StorageError, match=cause):
        connect_arguments(make_url(f"postgresql://{address}"), 5)


@on_postgres
@pytest.mark.parametrize(
    ("settings", "options"),
    [({}, ""), ({"pool_mode": "transaction", "default_pool_size": 3}, "?pgbouncer=true")],
)
async def test_pgbouncer_carries_everything(blank_url, settings, options, tmp_path, monkeypatch):
    async with pooled(blank_url, **settings) as pooler, opened(pooler.url + options) as database:
        await examine(database)
        await migrate(database)
        await asyncio.gather(
            *(database.write(lambda db, n=n: tables.lock(db, n, {}), n) for n in range(1, 21)),
            *(database.read(lambda db: tables.settings(db, 1)) for _ in range(20)),
        )
        assert (await back_up(database, tmp_path / "backup"))["tables"] == 20

        # The short wait also bounds connecting, which a busy machine may be slow at.
        monkeypatch.setattr("storage.database.LOCK_WAIT_SECONDS", 3)
        async with opened(pooler.url + options) as impatient, locked(blank_url):
            with pytest.raises(StorageError, match="lock timeout"):
                await impatient.write(create)


@on_postgres
async def test_a_transaction_adds_two_round_trips_to_its_own(database_url):
    async with relayed(database_url) as relay, opened(relay.url) as database:
        for key in 1, 2:  # The first prepares the statement.
            before = relay.round_trips
            await database.write(lambda db: db.scalar(text("SELECT 1")), 1, once=key)

        assert relay.round_trips - before == 1 + 2


def test_a_timeout_is_taken_from_the_address():
    assert connect_arguments(make_url("postgresql://h/d?connect_timeout=10"), 5)["timeout"] == 10
    with pytest.raises(StorageError, match="connect_timeout"):
        connect_arguments(make_url("postgresql://h/d?connect_timeout=soon"), 5)


@pytest.mark.parametrize("system", ["Darwin", "Windows"])
def test_macos_and_windows_are_asked_for_their_certificates(monkeypatch, system):
    monkeypatch.setattr("platform.system", lambda: system)
    context = system_trust()

    assert isinstance(context, truststore.SSLContext)
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)
