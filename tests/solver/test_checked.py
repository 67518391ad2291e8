from tests.solver.checked import run_checked


def test_the_fuzz_stays_within_every_arrays_bounds() -> None:
    assert run_checked("bounds", ["-q", "-p", "no:cacheprovider", "tests/solver/test_fuzz.py"]) == 0
