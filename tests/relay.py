"""Something on loopback that stands between the bot and a server."""

import asyncio
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def relay(to_port, *, tls=None, rewrite=lambda answer: answer):
    """Its port, and the set of addresses that have connected."""
    callers, writers = set(), []

    async def copy(reader, writer, change):
        with suppress(OSError):
            while data := await reader.read(2**16):
                writer.write(change(data))
        writer.close()

    async def serve(reader, writer):
        callers.add(writer.get_extra_info("peername")[0])
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", to_port)
        writers.extend((writer, far_writer))
        await asyncio.gather(copy(reader, far_writer, bytes), copy(far_reader, writer, rewrite))

    listener = await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls)
    try:
        yield listener.sockets[0].getsockname()[1], callers
    finally:
        for each in (listener, *writers):
            each.close()
