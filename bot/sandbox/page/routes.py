"""The page's files, its live feed, and the things that a visitor can do."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.page.guard import same_origin_only
from bot.sandbox.page.snapshot import snapshot
from bot.sandbox.telegram.chats import Chat, InlineQuery, Message, User
from bot.sandbox.telegram.content import MAX_TEXT
from bot.sandbox.telegram.server import BotApiServer
from bot.sandbox.time_travel import SkippingClock

_STATIC = Path(__file__).with_name("static")
_ANSWER_SECONDS = 10
_SKIPS = {"hour": 60 * 60, "day": 24 * 60 * 60}


class Page:
    def __init__(self, server: BotApiServer, group: Chat, clock: SkippingClock) -> None:
        """Add the page to the server, which must not have started yet."""
        self._server = server
        self._group = group
        self._clock = clock
        self._feeds: dict[web.WebSocketResponse, asyncio.Event] = {}
        self._inline_queries: dict[User, InlineQuery] = {}
        server.subscribe(lambda *_: self._refresh())
        server.app.middlewares.extend([same_origin_only, _explain_bad_requests])
        server.app.on_shutdown.append(self._close_feeds)
        server.app.add_routes(
            [
                web.get("/", self._index),
                web.static("/static", _STATIC),
                web.get("/page/feed", self._feed),
                web.get("/page/photo/{chat}/{message}", self._photo),
                web.get("/page/file/{chat}/{message}", self._file),
                web.post("/page/say", self._say),
                web.post("/page/tap", self._tap),
                web.post("/page/upload", self._upload),
                web.post("/page/inline", self._inline),
                web.post("/page/choose", self._choose),
                web.post("/page/privacy", self._privacy),
                web.post("/page/skip", self._skip),
            ]
        )

    async def _index(self, _request: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / "index.html")

    def _refresh(self) -> None:
        for changed in self._feeds.values():
            changed.set()

    async def _feed(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        changed = self._feeds[socket] = asyncio.Event()
        sender = asyncio.create_task(self._send_changes(socket, changed))
        try:
            async for _ in socket:
                pass
        finally:
            sender.cancel()
            del self._feeds[socket]
        return socket

    async def _send_changes(self, socket: web.WebSocketResponse, changed: asyncio.Event) -> None:
        with suppress(ConnectionError):
            while True:
                changed.clear()
                await socket.send_json(snapshot(self._server, self._group))
                await changed.wait()

    async def _close_feeds(self, _app: web.Application) -> None:
        await asyncio.gather(*(socket.close() for socket in self._feeds))

    def _who_and_where(self, form: Mapping[str, Any]) -> tuple[User, Chat]:
        return self._server.users[int(form["user"])], self._server.chats[int(form["chat"])]

    def _message(self, form: Mapping[str, Any]) -> Message:
        return self._server.chats[int(form["chat"])].messages[int(form["message"])]

    async def _file(self, request: web.Request) -> web.Response:
        upload = self._message(request.match_info).upload
        return web.Response(body=upload and upload.content, content_type="application/octet-stream")

    async def _photo(self, request: web.Request) -> web.Response:
        return web.Response(body=self._message(request.match_info).photo, content_type="image/png")

    async def _say(self, request: web.Request) -> web.Response:
        form = await request.json()
        user, chat = self._who_and_where(form)
        text = str(form["text"]).strip()
        if not 0 < len(text) <= MAX_TEXT:
            raise web.HTTPBadRequest(text=f"A message has 1 to {MAX_TEXT} characters.")
        self._server.say(user, chat, text, reply_to=chat.messages.get(form.get("replyTo")))
        return web.json_response({})

    async def _tap(self, request: web.Request) -> web.Response:
        form = await request.json()
        tap = self._server.tap(self._who_and_where(form)[0], self._message(form), str(form["data"]))
        await asyncio.wait_for(tap.answered.wait(), _ANSWER_SECONDS)
        return web.json_response({"text": tap.text, "url": tap.url})

    async def _upload(self, request: web.Request) -> web.Response:
        user, chat = self._who_and_where(request.query)
        self._server.upload(user, chat, request.query["name"], await request.read())
        return web.json_response({})

    async def _inline(self, request: web.Request) -> web.Response:
        form = await request.json()
        user, chat = self._who_and_where(form)
        query = self._server.inline_query(user, chat, str(form["query"]))
        self._inline_queries[user] = query
        await asyncio.wait_for(query.answered.wait(), _ANSWER_SECONDS)
        return web.json_response(query.results)

    async def _choose(self, request: web.Request) -> web.Response:
        form = await request.json()
        self._server.choose(self._inline_queries[self._who_and_where(form)[0]], int(form["index"]))
        return web.json_response({})

    async def _privacy(self, request: web.Request) -> web.Response:
        on = bool((await request.json())["on"])
        self._server.set_privacy_mode(self._group.admins[0], self._group, on=on)
        self._refresh()
        return web.json_response({})

    async def _skip(self, request: web.Request) -> web.Response:
        seconds = _SKIPS[(await request.json())["by"]]
        if self._clock.is_skipping:
            raise web.HTTPConflict(text="Time is already being skipped.")
        await self._clock.skip(seconds)
        self._refresh()
        return web.json_response({})


@web.middleware
async def _explain_bad_requests(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not request.path.startswith("/page/"):
        return await handler(request)
    try:
        return await handler(request)
    except LookupError:
        raise web.HTTPNotFound(text="That message, chat or player is not there.") from None
    except (ValueError, TypeError):
        raise web.HTTPBadRequest(text="The request is not in the form the page sends.") from None
    except TimeoutError:
        raise web.HTTPGatewayTimeout(text="The bot did not answer.") from None
