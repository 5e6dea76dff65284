"""Builds what pyproject.toml cannot describe: the compiled solver and the client."""

import shutil
import subprocess

from Cython.Build import cythonize
from setuptools import Command, Extension, setup
from setuptools.command.build import build


class BuildClient(Command):
    """Runs Vite, so that a wheel carries the client and needs no Node."""

    description = "build the browser client"
    editable_mode = False

    def initialize_options(self) -> None:
        pass

    def finalize_options(self) -> None:
        pass

    def run(self) -> None:
        if self.editable_mode:  # A checkout builds its client through `make`.
            return
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Snowberry from source needs Node.js 22.12 or later and npm.")
        subprocess.run([npm, "ci", "--include=dev"], cwd="frontend", check=True)
        subprocess.run([npm, "run", "build"], cwd="frontend", check=True)


class Build(build):
    # The client comes first, so that build_py finds it among the package's data.
    sub_commands = [("build_client", None), *build.sub_commands]


COMPILED = [
    Extension(
        f"solver.core.{name}",
        [f"solver/core/{name}.pyx"],
        extra_compile_args=["-O3", "-Wno-sign-compare"],
    )
    for name in ("search", "deepening", "reach", "dealing")
]


setup(
    cmdclass={"build": Build, "build_client": BuildClient},
    ext_modules=cythonize(
        COMPILED, build_dir="build/cython", compiler_directives={"cdivision": True, "cpow": True}
    ),
)
