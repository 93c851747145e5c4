"""A throwaway PgBouncer and SOCKS proxy on loopback, for tests."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from scripts.postgres import free_port

# Debian keeps it off an ordinary user's PATH.
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
MICROSOCKS = shutil.which("microsocks")
_START_SECONDS = 20


@contextmanager
def running_pgbouncer(url: str, **settings: object) -> Iterator[str]:
    """The URL of the same database through the pooler."""
    assert PGBOUNCER, "PgBouncer is not installed"
    server, port = urlsplit(url), free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "users").write_text(f'"{server.username}" "{server.password}"\n')
        settings |= {
            "listen_addr": "127.0.0.1",
            "listen_port": port,
            "unix_socket_dir": "",
            "auth_type": "md5",
            "auth_file": folder / "users",
        }
        lines = ["[databases]", f"* = host=127.0.0.1 port={server.port}", "[pgbouncer]"]
        lines += [f"{key} = {value}" for key, value in settings.items()]
        (folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")
        owner = ["--user=nobody"] if os.geteuid() == 0 else []  # it refuses to run as root
        with _listening([PGBOUNCER, *owner, str(folder / "pgbouncer.ini")], port):
            yield url.replace(f":{server.port}/", f":{port}/")


@contextmanager
def running_socks_proxy(user: str, password: str, *, leaving_from: str) -> Iterator[int]:
    """Its port. A server can tell its connections by the address that they leave from."""
    assert MICROSOCKS, "microsocks is not installed"
    port = free_port()
    options = ["-i", "127.0.0.1", "-p", str(port), "-u", user, "-P", password, "-b", leaving_from]
    with _listening([MICROSOCKS, *options], port):
        yield port


@contextmanager
def _listening(command: list[str], port: int) -> Iterator[None]:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            give_up_at = time.monotonic() + _START_SECONDS
            while not _is_open(port):
                if process.poll() is not None or time.monotonic() > give_up_at:
                    raise RuntimeError(f"{command[0]} did not start")
                time.sleep(0.02)
            yield
        finally:
            process.kill()


def _is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
