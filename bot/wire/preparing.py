"""Running an action that fills in a sheet. Its handler answers in private."""

import contextlib
from collections.abc import AsyncIterator

from bot.play import preparation
from bot.play.core.table import Table
from bot.wire.caller import Action, P, T
from bot.wire.request import Request


@contextlib.asynccontextmanager
async def preparing(
    request: Request, action: Action[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> AsyncIterator[T]:
    """Like `request.change`. After the answer, the table is told of numbers that changed."""

    def prepare(table: Table) -> tuple[T, list[preparation.News]]:
        return action(table, *args, **kwargs), preparation.news(table)

    result, news = await request.change(prepare)
    yield result
    for each in news:
        await request.announce(preparation.render, each)
