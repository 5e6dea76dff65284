"""What the code imports is declared, rather than left to come with something else."""

import ast
import re
import tomllib
from importlib.metadata import distributions, packages_distributions

from packaging.specifiers import SpecifierSet

from tests.support.sites import ROOT


def test_every_package_that_the_product_imports_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    declared = {re.match(r"[\w-]+", each)[0] for each in [*project["dependencies"], "snowberry"]}
    imported = {"tzdata"}  # `zoneinfo` imports it where the system has no zones.
    for package in ("game", "solver", "snowberry"):
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text())):
                if isinstance(node, ast.Import):
                    imported |= {alias.name for alias in node.names}
                elif isinstance(node, ast.ImportFrom):
                    imported.add(node.module)
    providers = packages_distributions()
    needed = {each for name in imported for each in providers.get(name.split(".")[0], [])}
    assert {plain(name) for name in needed} - {plain(name) for name in declared} == set()


def test_every_pin_installs_on_the_oldest_python_that_is_promised():
    """Debian 12 has 3.11.2, and a package can ask for a later 3.11."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    oldest = project["requires-python"].removeprefix(">=")
    pinned = {plain(pin.split("==")[0]) for pin in (ROOT / "constraints.txt").read_text().split()}
    needs = {plain(each.name): each.metadata.get("Requires-Python", "") for each in distributions()}
    assert "django" in pinned & needs.keys()
    assert [name for name in pinned if oldest not in SpecifierSet(needs.get(name, ""))] == []


def plain(name):
    return name.lower().replace("_", "-")


def test_benchmarks_use_the_tests_support_and_no_test_uses_a_benchmark():
    """It searches the text, since tests also send code to a site to run."""
    an_import = re.compile(r"\b(from|import) benchmarks\b")
    tests = (ROOT / "tests").rglob("*.py")
    assert [path.name for path in tests if an_import.search(path.read_text())] == []
