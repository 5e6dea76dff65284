"""All that the manual points to exists."""

import os
import pkgutil
import re
import shlex
import subprocess

import pytest
import yaml
from django.core.management import get_commands, load_command_class
from django.urls import Resolver404, resolve

from snowberry import cli
from tests.support.manual import PAGES, mentions, prose
from tests.support.sites import ROOT

SOURCES = ("benchmarks", "frontend/src", "frontend/tests", "game", "scripts", "snowberry", "solver")
ANY_ID = "00000000-0000-4000-8000-000000000000"


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def links(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, anchor = target.partition("#")
        yield os.path.normpath(f"{page}/../{path}") if path else page, anchor


def section(page, heading):
    return PAGES[page].split(f"\n## {heading}\n")[1].split("\n#")[0]


@pytest.mark.parametrize("page", PAGES)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in links(page):
        assert (ROOT / path).is_file()
        assert not anchor or anchor in anchors(path)


def test_the_readme_lists_every_page():
    assert {path for path, _ in links("README.md")} >= PAGES.keys() - {"README.md"}


def test_the_players_pages_name_no_route_and_no_file():
    for page in (page for page in PAGES if page.startswith("docs/players/")):
        assert not re.findall(r"`(?:/\w|GET |POST |[\w/]+\.(?:py|ts)`)", PAGES[page]), page


def test_each_file_that_is_named_exists():
    """A page may give only the end of a path."""
    paths = [*ROOT.iterdir(), *ROOT.glob(".ci/*"), *ROOT.glob("frontend/*")]
    paths += [path for folder in (*SOURCES, "tests") for path in (ROOT / folder).rglob("*")]
    known = "\n".join(map(str, paths)) + "\n"
    files = mentions(r"(\w[\w./-]*\.(?:py|pyx|pxd|ts|tsx|sh|html|toml|yml|txt))(?: |$)")
    folders = mentions(r"((?:snowberry|solver|frontend|tests|\.ci)/[\w/]*\w)/?$")
    assert [name for name in (*files, *folders) if f"/{name}\n" not in known] == []


def test_each_python_name_can_be_imported():
    apps = "|".join(path.parent.name for path in ROOT.glob("snowberry/*/models.py"))
    for name in mentions(rf"(?:{apps})\.\w+\.\w+$"):
        assert pkgutil.resolve_name(f"snowberry.{name}")


def test_each_route_takes_its_method():
    for route in mentions(r"(?:GET|POST|PUT|PATCH|DELETE) \w[^ ?]*"):
        method, path = route.replace("{id}", ANY_ID).split()
        try:
            view = resolve(f"/api/v1/{path}").func.cls
        except Resolver404:
            pytest.fail(f"There is no {route}")
        assert hasattr(view, method.lower()), route


def test_every_refusal_is_listed_under_its_status():
    rows = re.findall(r"^\| ([\d, ]+) \| (.+)", section("docs/api.md", "Errors"), re.MULTILINE)
    # These two apps show most of their refusals on pages, which have no codes.
    files = (
        each
        for each in ROOT.glob("snowberry/*/**/*.py")
        if not {"entry", "club"} & {*each.relative_to(ROOT).parts}
    )
    source = "".join(path.read_text() for path in [*files, ROOT / "snowberry/entry/proof.py"])
    raised = set(re.findall(r'Refusal\(\s*(\d+),\s*"(\w+)"', source))
    assert raised
    for status, code in raised:
        assert any(status in statuses and f"`{code}`" in codes for statuses, codes in rows), code


def test_the_settings_listed_are_those_that_are_read():
    name = r"(SNOWBERRY_\w+|[A-Z]+_URL)"
    read = re.findall(rf'"{name}"', (ROOT / "snowberry/config.py").read_text())
    assert set(re.findall(rf"`{name}`", section("docs/hosting.md", "Settings"))) == set(read)


def test_make_has_a_recipe_for_each_target():
    command = ["make", "--dry-run", *mentions(r"make (\w[\w-]*)")]
    done = subprocess.run(command, cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr


def test_the_hosts_commands_take_their_arguments():
    """Serving, backing up and restoring are run in tests/live."""
    for line in mentions(r"(?:docker compose .*)?snowberry manage ([^#<>]+)"):
        name, *arguments = shlex.split(line)
        command = load_command_class(get_commands()[name], name)
        command.create_parser("snowberry", name).parse_args(arguments)
    serve = cli.main.commands["serve"]
    for line in mentions(r"snowberry serve([^#]*)"):
        serve.make_context("serve", shlex.split(line))
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert set(mentions(r"docker compose (?:exec|run)(?: -\S+)* (\w+)")) <= services.keys()
