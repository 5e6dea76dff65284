"""The `snowberry` command. Only `serve` and `manage` load Django."""

import sys
from typing import Annotated

import typer

from game import Deal, GameError, format_board
from game.text.layout import Layout
from snowberry.cli import solving
from snowberry.cli.targets import Board, read_target

BAD_INPUT = 2

app = typer.Typer(
    help="Snowberry Cabin Solitaire: the server, the deals and the solver.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"snowberry {version('snowberry')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the release.")
    ] = False,
) -> None:
    pass


@app.command()
def serve(
    host: Annotated[
        str, typer.Option(help="0.0.0.0 lets phones on your network in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
) -> None:
    """Run the game."""
    from snowberry.cli.serving import run_server

    run_server(host, port)


@app.command(
    add_help_option=False,
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True},
)
def manage(context: typer.Context) -> None:
    """Run one of Django's commands, such as createsuperuser."""
    from snowberry.cli.serving import run_command

    run_command(["snowberry manage", *context.args])


@app.command()
def deal(deal_id: Annotated[str, typer.Argument(metavar="ID", help="42 or ms-617")]) -> None:
    """Print a deal's board."""
    sys.stdout.write(format_board(Deal.parse(deal_id).layout()))


@app.command()
def solve(
    targets: Annotated[
        list[str],
        typer.Argument(
            metavar="TARGET...", help="A deal (42), a range (ms-1..32000), a board file, or -."
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line a board.")] = False,
    cells: Annotated[
        int | None,
        typer.Option(min=0, max=4, help="Free cells.", show_default="4, or what a board shows"),
    ] = None,
    rows: Annotated[
        bool, typer.Option("--rows", help="A board's lines are rows across the table.")
    ] = False,
    columns: Annotated[
        bool, typer.Option("--columns", help="A board's lines are its columns.")
    ] = False,
    shorten: Annotated[
        float, typer.Option(min=0, metavar="SECONDS", help="Look this long for a shorter line.")
    ] = 0,
    shortest: Annotated[
        float | None,
        typer.Option(min=0, metavar="SECONDS", help="Take this long to prove the shortest line."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=1024, help="Processes.", show_default="all cores")
    ] = None,
    memory: Annotated[
        int, typer.Option(min=1, max=65536, metavar="MB", help="For each search.")
    ] = 256,
) -> None:
    """Decide whether boards can be won, and show how."""
    for option, seconds in (("--shorten", shorten), ("--shortest", shortest or 0)):
        if not seconds < float("inf"):
            raise typer.BadParameter("give a number of seconds.", param_hint=option)
    if rows and columns:
        raise typer.BadParameter("give only one of them.", param_hint="--rows and --columns")
    layout: Layout | None = "rows" if rows else "columns" if columns else None
    batches = [read_target(target, cells, layout) for target in targets]
    for note in (note for batch in batches if isinstance(batch, Board) for note in batch.notes):
        print(f"snowberry: {note}", file=sys.stderr)
    solving.solve_all(batches, solving.Options(as_json, shorten, shortest, memory), jobs)


def main() -> None:
    try:
        app()
    except GameError as error:
        print(f"snowberry: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
