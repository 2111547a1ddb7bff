"""The command line. Each module in `commands` defines one `command`, named after the module."""

import atexit
import gc
import importlib
import os
import pkgutil

import click

from layerweld import __version__
from layerweld.cli import commands
from layerweld.errors import LayerweldError


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except LayerweldError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="layerweld")
def main() -> None:
    """Group the loose layers of icons, illustrations and backdrops in Figma and Sketch designs."""
    # Layer trees are large and live to the end, so collecting at the usual pace only rereads them.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # numpy's idle threads would otherwise spin for a tenth of a second each, on cores that we need.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
