"""What pyproject.toml cannot declare: the compiled solver, and folders that move into a package."""

from Cython.Build import cythonize
from setuptools import Extension, find_namespace_packages, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

ASSET_FOLDERS = ("static", "templates")


class BuildSolver(build_ext):
    def run(self) -> None:
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError):
            raise SystemExit(
                "The solver needs a C compiler and Python's headers: run `sudo apt install "
                "build-essential python3-dev` (on macOS, `xcode-select --install`) and try again."
            ) from None


def asset_packages() -> list[str]:
    """The top-level asset folders, named as they are once installed inside `joinme`."""
    patterns = [pattern for folder in ASSET_FOLDERS for pattern in (folder, f"{folder}.*")]
    return [f"joinme.{name}" for name in find_namespace_packages(include=patterns)]


setup(
    packages=find_packages(include=["joinme*", "solitaire*", "solver_ext*"]) + asset_packages(),
    package_dir={f"joinme.{folder}": folder for folder in ASSET_FOLDERS},
    package_data={
        "": ["*.css", "*.html", "*.js", "*.json", "lua/*.lua", "*.png", "*.pyi", "*.svg"]
    },
    include_package_data=False,
    ext_modules=cythonize(  # type: ignore[no-untyped-call]
        [Extension("solver_ext.*", ["solver_ext/*.pyx"], extra_compile_args=["-O3"])],
        build_dir="build/cython",
    ),
    cmdclass={"build_ext": BuildSolver},
)
