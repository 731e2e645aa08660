"""Opening the SQLite file, and bringing it up to date."""

import sqlite3
from pathlib import Path
from typing import Final

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError

FILE: Final = "stube.sqlite"


class BadDataFolder(Exception):
    """The data folder cannot be used. Nothing in it has been changed."""


def open_database(folder: Path) -> Engine:
    path = folder / FILE
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise BadDataFolder(f"{folder} cannot be used as a folder: {error.strerror}.") from None
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    try:
        with engine.begin() as connection:
            _migrate(connection, path)
    except (DatabaseError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        raise BadDataFolder(f"{path} cannot be opened: {cause}.") from None
    return engine


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # sqlite3's own transactions leave out reads and schema changes, so `_begin` opens them.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def _migrate(connection: Connection, path: Path) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "stube.tables:migrations")
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise BadDataFolder(f"{path} was written by a newer Stube. Please upgrade.")
    if current != known[0]:
        command.upgrade(config, "head")
