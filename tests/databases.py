"""Throw-away databases. PostgreSQL's are made in the cluster that TEST_POSTGRES_URL names."""

import asyncio
import contextlib
import os
import secrets
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import make_url, select

from storage import schema
from storage.database import connect
from storage.migrate import migrate

CLUSTER = os.environ.get("TEST_POSTGRES_URL")


@contextlib.asynccontextmanager
async def opened(url):
    database = connect(url)
    try:
        yield database
    finally:
        await database.close()


async def all_rows(database):
    def read(db):
        return {
            table.name: db.execute(select(table).order_by(*table.primary_key)).all()
            for table in schema.metadata.sorted_tables
        }

    return await database.read(read)


def migrated(url):
    async def run():
        async with opened(url) as database:
            await migrate(database)

    _wait_for(run())
    return url


def administer(statement):
    import asyncpg

    async def run():
        connection = await asyncpg.connect(CLUSTER)
        try:
            await connection.execute(statement)
        finally:
            await connection.close()

    _wait_for(run())


@contextlib.contextmanager
def new_postgres(like=None):
    """The URL of an empty database, or of a copy of the one at `like`."""
    name = f"facedown_test_{secrets.token_hex(6)}"
    administer(
        f"CREATE DATABASE {name} TEMPLATE {make_url(like).database if like else 'template0'}"
    )
    try:
        yield changed(CLUSTER, database=name)
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


def changed(url, **parts):
    return make_url(url).set(**parts).render_as_string(hide_password=False)


def _wait_for(coroutine):
    # On a thread of its own, since the caller may or may not be inside an event loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
