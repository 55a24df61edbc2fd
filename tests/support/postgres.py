"""Databases, logins and a pooler, on the PostgreSQL that `.ci/postgres start FOLDER` provides."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from adbc_driver_postgresql import dbapi

from tests.support import require


def sql(url, *statements):
    with dbapi.connect(url, autocommit=True) as server, server.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
            rows = cursor.fetchall() if statement.startswith("select") else None
        return rows


def new_database():
    admin = require(os.environ.get("BATON_TEST_POSTGRES"), "BATON_TEST_POSTGRES")
    name = f"test_{uuid.uuid4().hex}"
    sql(admin, f"create database {name}")
    return urlsplit(admin)._replace(path=f"/{name}").geturl()


def with_login(url, login):
    return f"postgresql://{login}@{url.rpartition('@')[2]}"


def new_login(url, options):
    name = f"user_{uuid.uuid4().hex}"
    sql(url, f"create role {name} login password 'pw' {options}")
    return name, with_login(url, f"{name}:pw")


@contextmanager
def pgbouncer(url):
    """The URL of a PgBouncer in transaction mode, whose clients all share one session."""
    program = require(shutil.which("pgbouncer", path=f"{os.defpath}:/usr/sbin"), "PgBouncer")
    server = urlsplit(url)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "users").write_text(f'"{server.username}" "{server.password}"\n')
        (folder / "ini").write_text(
            f"[databases]\n* = host={server.hostname} port={server.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = scram-sha-256\nauth_file = {folder / 'users'}\n"
            "pool_mode = transaction\ndefault_pool_size = 1\nlog_connections = 0\n"
        )
        # PgBouncer refuses to run as root.
        user = "postgres" if os.getuid() == 0 else None
        if user:
            shutil.chown(folder, user)
        command = [program, folder / "ini"]
        with subprocess.Popen(command, user=user, stderr=subprocess.PIPE, text=True) as pooler:
            try:
                assert any("process up" in line for line in pooler.stderr), "PgBouncer stopped"
                yield url.replace(f":{server.port}/", f":{port}/")
            finally:
                pooler.kill()
