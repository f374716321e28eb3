"""Throw-away databases. PostgreSQL's are made in the cluster that TEST_POSTGRES_URL names."""

import asyncio
import contextlib
import os
import secrets
import sqlite3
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


@contextlib.asynccontextmanager
async def locked(url, table="tables"):
    """Keep every change waiting, as someone's forgotten transaction would."""
    if url.startswith("sqlite"):
        with contextlib.closing(sqlite3.connect(make_url(url).database)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            yield
        return

    import asyncpg

    holder = await asyncpg.connect(url)
    try:
        await holder.execute(f"BEGIN; SELECT id FROM {table} FOR UPDATE")
        yield
    finally:
        await holder.close()


def elsewhere(url, use):
    """Use a database as another process would, and wait for that to end."""

    async def run():
        async with opened(url) as database:
            await use(database)

    _wait_for(run())


def migrated(url):
    elsewhere(url, migrate)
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
