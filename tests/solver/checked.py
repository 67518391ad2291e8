"""Runs tests on a solver built with checks: `python -m tests.solver.checked bounds|address`.

Further arguments go to pytest. The build is made in a temporary folder, beside the usual one.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
# Imported first, the checked build is the one that every test gets.
_RUN_PYTEST = "import sys, solver_ext, pytest; sys.exit(pytest.main(sys.argv[1:]))"


def run_checked(checks: str, pytest_arguments: list[str]) -> int:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(CHECKOUT / "setup.py", folder)
        sources = shutil.ignore_patterns("*.so", "__pycache__")
        shutil.copytree(CHECKOUT / "solver_ext", Path(folder, "solver_ext"), ignore=sources)
        environment = {**os.environ, "SOLVER_CHECKS": checks}
        build = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        built = subprocess.run(build, cwd=folder, env=environment, capture_output=True, text=True)
        if built.returncode:
            sys.exit(built.stderr)
        environment["PYTHONPATH"] = folder
        if checks == "address":
            environment |= _address_sanitizer()
        tests = [sys.executable, "-P", "-c", _RUN_PYTEST, *pytest_arguments]
        return subprocess.run(tests, cwd=CHECKOUT, env=environment).returncode


def _address_sanitizer() -> dict[str, str]:
    """GCC's runtime must load before Python does. Python's own leaks at exit are not ours."""
    compiler = sysconfig.get_config_var("CC").split()[0]
    runtime = subprocess.check_output([compiler, "-print-file-name=libasan.so"], text=True)
    return {"LD_PRELOAD": runtime.strip(), "ASAN_OPTIONS": "detect_leaks=0"}


if __name__ == "__main__":
    if sys.argv[1:2] not in (["bounds"], ["address"]):
        sys.exit(__doc__)
    # Without `-s`, pytest would swallow a sanitizer's report.
    sys.exit(run_checked(sys.argv[1], ["-s", *(sys.argv[2:] or ["tests/solver"])]))
