"""A Klondike solver that sees every card. `docs/solver.md` describes the method."""

from solver_ext.position import Position
from solver_ext.solving import Answer, Rule, Verdict, novice_wins, solve

__all__ = ["Answer", "Position", "Rule", "Verdict", "novice_wins", "solve"]
