"""A throwaway PostgreSQL server on loopback, for tests and the benchmark."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

PASSWORD = "pg-hush-hush"


def _find_programs() -> Path | None:
    # Debian keeps them off PATH.
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


POSTGRES_PROGRAMS = _find_programs()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class PostgresServer:
    def __init__(self, folder: Path, *, durable: bool) -> None:
        self._folder = folder
        self._port = free_port()
        self._names = (f"hangman{number}" for number in count())
        self._owner = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._owner:
            shutil.chown(folder, self._owner)
        (folder / "password").write_text(PASSWORD)
        self._run(
            "initdb",
            "-N",
            "-U",
            "bot",
            "-E",
            "UTF8",
            "--locale=C",
            "--pwfile=password",
            "-A",
            "md5",
        )
        with (folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"port = {self._port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write(f"unix_socket_directories = ''\nfsync = {durable}\n")

    def offer_tls(self, key_and_certificates: bytes) -> None:
        """Its key, its certificate, and the authority that it trusts for clients, as PEM."""
        pem = self._folder / "server.pem"
        pem.touch(mode=0o600)
        pem.write_bytes(key_and_certificates)
        if self._owner:
            shutil.chown(pem, self._owner)
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"ssl = on\nssl_cert_file = '{pem}'\nssl_key_file = '{pem}'\n")
            settings.write(f"ssl_ca_file = '{pem}'\n")

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def stop(self, mode: str = "immediate") -> None:
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    @contextmanager
    def database(self) -> Iterator[str]:
        """The URL of a new, empty database."""
        name = next(self._names)
        self._run("createdb", name)
        try:
            yield f"postgresql://bot:{PASSWORD}@127.0.0.1:{self._port}/{name}"
        finally:
            self._run("dropdb", "--force", name)

    def _run(self, program: str, *arguments: str) -> None:
        assert POSTGRES_PROGRAMS, "PostgreSQL is not installed"
        access = {"PGHOST": "127.0.0.1", "PGPORT": str(self._port), "PGPASSWORD": PASSWORD}
        subprocess.run(
            [POSTGRES_PROGRAMS / program, *arguments],
            cwd=self._folder,
            env=access | {"PGDATA": str(self._folder / "data"), "PGUSER": "bot", "LC_ALL": "C"},
            user=self._owner,
            stdout=subprocess.DEVNULL,
            check=True,
        )


@contextmanager
def running_postgres(*, durable: bool, tls: bytes | None = None) -> Iterator[PostgresServer]:
    """Without `durable` it skips fsync, which only a power cut would notice."""
    with tempfile.TemporaryDirectory() as folder:
        server = PostgresServer(Path(folder), durable=durable)
        if tls:
            server.offer_tls(tls)
        server.start()
        try:
            yield server
        finally:
            server.stop()
