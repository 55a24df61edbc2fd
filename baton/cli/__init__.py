"""The `baton` command.

Each module in `commands/` defines the command of its name. They import heavy libraries inside
the command, so that `--help`, `show` and `query` start at once.
"""

import errno
import gc
import importlib
import pkgutil
import sys

import click

from baton.cli import commands
from baton.errors import BuildFailed, ExitStatus, InputError


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{commands.__name__}.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(str(error), err=True)
            ctx.exit(ExitStatus.BAD_INPUT)
        except BuildFailed as error:
            click.echo(str(error), err=True)
            ctx.exit(ExitStatus.FAILED)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise
            click.echo(f"{error.filename or 'baton'}: {error.strerror or error}.", err=True)
            ctx.exit(ExitStatus.BAD_INPUT)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Start with `baton demo` or `baton tutorial`. With your own files: "
    "`baton ingest FOLDER`, `baton build`, `baton show`.",
)
@click.version_option(package_name="baton-warehouse", prog_name="baton")
@click.option("--home", metavar="FOLDER", help="The warehouse's folder; also after the command.")
def baton(home: str | None) -> None:
    """Workflow KPIs and an ROI forecast from the traces of hospital AI agents."""


def main() -> None:
    # Readers make millions of small objects and few cycles, so Python may look for them less.
    gc.set_threshold(100_000, 50, 1_000)
    # Windows and bare containers default to encodings that cannot print every name.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    baton(prog_name="baton")
