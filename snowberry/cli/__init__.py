"""The `snowberry` command. Only `serve` and `manage` load Django."""

import sys

import click

from game import Deal, GameError, format_board
from game.text.layout import Layout
from snowberry.cli import solving
from snowberry.cli.targets import Board, read_target

BAD_INPUT = 2
INTERRUPTED = 130


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> None:
        try:
            super().invoke(context)
        except GameError as error:
            print(f"snowberry: {error}", file=sys.stderr)
            context.exit(BAD_INPUT)
        except KeyboardInterrupt:
            context.exit(INTERRUPTED)


@click.group(cls=_Commands, context_settings={"show_default": True})
@click.version_option(package_name="snowberry", message="snowberry %(version)s")
def main() -> None:
    """Snowberry Cabin Solitaire: the server, the deals and the solver."""


@main.command()
@click.option("--host", default="127.0.0.1", help="0.0.0.0 lets phones on your network in.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000)
def serve(host: str, port: int) -> None:
    """Run the game."""
    from snowberry.cli.serving import run_server

    run_server(host, port)


@main.command(
    add_help_option=False,
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
)
@click.pass_context
def manage(context: click.Context) -> None:
    """Run one of Django's commands, such as createsuperuser."""
    from snowberry.cli.serving import run_command

    run_command(["snowberry manage", *context.args])


@main.command()
@click.argument("deal_id", metavar="ID")
def deal(deal_id: str) -> None:
    """Print the board of a deal, such as 42 or ms-617."""
    sys.stdout.write(format_board(Deal.parse(deal_id).layout()))


@main.command()
@click.argument("targets", nargs=-1, required=True, metavar="TARGET...")
@click.option("--json", "as_json", is_flag=True, help="One JSON line a board.")
@click.option(
    "--cells",
    type=click.IntRange(0, 4),
    show_default="4, or what a board shows",
    help="Free cells.",
)
@click.option("--rows", is_flag=True, help="A board's lines are rows across the table.")
@click.option("--columns", is_flag=True, help="A board's lines are its columns.")
@click.option(
    "--shorten",
    type=click.FloatRange(0),
    default=0,
    metavar="SECONDS",
    help="Look this long for a shorter line.",
)
@click.option(
    "--shortest",
    type=click.FloatRange(0),
    metavar="SECONDS",
    help="Take this long to prove the shortest line.",
)
@click.option("--jobs", type=click.IntRange(1, 1024), show_default="all cores", help="Processes.")
@click.option(
    "--memory", type=click.IntRange(1, 65536), default=256, metavar="MB", help="For each search."
)
def solve(
    targets: tuple[str, ...],
    as_json: bool,
    cells: int | None,
    rows: bool,
    columns: bool,
    shorten: float,
    shortest: float | None,
    jobs: int | None,
    memory: int,
) -> None:
    """Decide whether boards can be won, and show how.

    A target is a deal (42), a range (ms-1..32000), a board file, or - for standard input.
    """
    for option, seconds in (("--shorten", shorten), ("--shortest", shortest or 0)):
        if not seconds < float("inf"):
            raise click.BadParameter("give a number of seconds.", param_hint=option)
    if rows and columns:
        raise click.BadParameter("give only one of them.", param_hint="--rows and --columns")
    layout: Layout | None = "rows" if rows else "columns" if columns else None
    batches = [read_target(target, cells, layout) for target in targets]
    for note in (note for batch in batches if isinstance(batch, Board) for note in batch.notes):
        print(f"snowberry: {note}", file=sys.stderr)
    solving.solve_all(batches, solving.Options(as_json, shorten, shortest, memory), jobs)
