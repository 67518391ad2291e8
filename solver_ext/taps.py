"""Rebuilds real moves from an abstract line, which names no columns and has no draws."""

from collections.abc import Hashable, Iterator, Sequence

from solver_ext.position import NAMES, Position, fits

Step = tuple[str, bool]  # a card, and whether it goes home rather than to a column


def to_taps(position: Position, line: Sequence[tuple[int, bool]]) -> tuple[str, ...]:
    """The taps that play an abstract line, with no real position met twice."""
    table = _Table(position)
    taps: list[str] = []
    visited = {table.snapshot(): 0}
    for tap in table.play([(NAMES[card], to_home) for card, to_home in line]):
        taps.append(tap)
        length = visited.setdefault(table.snapshot(), len(taps))
        del taps[length:]
        while len(visited) > length + 1:
            visited.popitem()
    return tuple(taps)


class _Table:
    """The real arrangement. A card that is in no pile here is home."""

    def __init__(self, position: Position) -> None:
        self.draw = position.draw
        self.columns = [tuple(column) for column in position.columns]
        self.hidden = list(position.hidden)
        self.talon = [*position.waste, *position.stock]
        self.turned = len(position.waste)

    def snapshot(self) -> Hashable:
        return (*self.columns, *self.hidden, len(self.talon), self.turned)

    def play(self, steps: list[Step]) -> Iterator[str]:
        """Yields each tap just after making it."""
        for at, (card, to_home) in enumerate(steps):
            if card in self.talon:
                yield from self._draw_to(card)
            elif to_home and (cover := self._card_on(card)):
                yield self._to_column(cover, [])  # The twin is free, so the run hops across.
            if to_home:
                self._lift(card)
                yield f"{card}>F"
            else:
                yield self._to_column(card, steps[at:])

    def _draw_to(self, card: str) -> Iterator[str]:
        wanted, size = self.talon.index(card) + 1, len(self.talon)
        for _ in range(2 * size + 2):
            if self.turned == wanted:
                return
            self.turned = 0 if self.turned == size else min(self.turned + self.draw, size)
            yield "D"
        raise RuntimeError(f"the solver played {card}, which no draw reaches")

    def _card_on(self, card: str) -> str | None:
        column = next(column for column in self.columns if card in column)
        return None if column[-1] == card else column[column.index(card) + 1]

    def _to_column(self, card: str, later: list[Step]) -> str:
        targets = [
            index
            for index, column in enumerate(self.columns)
            if (fits(card, column[-1]) if column else card[0] == "K")
        ]
        target = targets[0]
        if card[0] != "K" and len(targets) > 1:
            sooner, latter = sorted(targets, key=lambda at: _time_home(self.columns[at][-1], later))
            # Saves a hop: the twin that goes home sooner is for a card that will have left it.
            leaves = _time_home(card, later) < _time_home(self.columns[sooner][-1], later)
            target = sooner if leaves else latter
        self.columns[target] += self._lift(card)
        return f"{card}>{target + 1}"

    def _lift(self, card: str) -> tuple[str, ...]:
        """Takes a card, with any that lie on it, from wherever it is."""
        if card in self.talon:
            self.talon.remove(card)
            self.turned -= 1
        for index, column in enumerate(self.columns):
            if card in column:
                depth = column.index(card)
                self.columns[index] = column[:depth]
                self.hidden[index] = min(self.hidden[index], max(depth - 1, 0))
                return column[depth:]
        return (card,)


def _time_home(card: str, steps: list[Step]) -> int:
    return steps.index((card, True))
