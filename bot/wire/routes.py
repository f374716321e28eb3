"""Which function handles which control, or which post."""

from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar, get_type_hints

C = TypeVar("C")
T = TypeVar("T")


class Routes(Generic[C]):
    """Handlers that take a `Request` and a control, or a `Job` and a post."""

    def __init__(self, *others: "Routes[C]") -> None:
        self.handlers: dict[type, Callable[[C, Any], Awaitable[None]]] = {
            kind: handler for other in others for kind, handler in other.handlers.items()
        }

    def on(self, handler: Callable[[C, T], Awaitable[None]]) -> Callable[[C, T], Awaitable[None]]:
        self.handlers[handled_by(handler)] = handler
        return handler

    async def handle(self, caller: C, subject: object) -> None:
        await self.handlers[type(subject)](caller, subject)


def handled_by(handler: Callable[..., object]) -> Any:
    """The type of its second parameter."""
    return list(get_type_hints(handler).values())[1]
