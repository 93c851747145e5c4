"""Keeping other web sites away from a server that has no passwords."""

from aiohttp import web
from aiohttp.typedefs import Handler

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


@web.middleware
async def same_origin_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not _is_ours(request):
        raise web.HTTPForbidden(text="The sandbox answers only its own page, on this computer.")
    response = await handler(request)
    if not response.prepared:
        response.headers.update(_HEADERS)
    return response


def _is_ours(request: web.Request) -> bool:
    # A foreign Host means that some site's name has been pointed at this computer.
    host = request.headers.get("Host", "")
    if host.partition(":")[0] not in ("127.0.0.1", "localhost"):
        return False
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        return False
    # Browsers send no Origin with a plain GET. Following a link to the page is harmless.
    site = request.headers.get("Sec-Fetch-Site", "none")
    return site in ("none", "same-origin") or request.path == "/"
