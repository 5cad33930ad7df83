"""A spatial index. The cost of a query does not depend on what is far away."""

from typing import Final

SHIFT: Final = 7
SIDE: Final = 128
OUTSIDE: Final = -1
# A word of the occupancy bitmap covers 16 squares of a row.
WORD_SHIFT: Final = 4
LAST_BIT: Final = (1 << WORD_SHIFT) - 1


def _line(pixels: float) -> int:
    line = int(pixels) >> SHIFT
    return 0 if line < 0 else SIDE - 1 if line >= SIDE else line


class Grid:
    """Each square keeps its ids sorted, so a restored world gives results in the same order."""

    def __init__(self) -> None:
        self._squares: list[list[int] | None] = [None] * (SIDE * SIDE)
        self._where: list[int] = []
        self._occupied = [0] * (SIDE * SIDE >> WORD_SHIFT)

    def place(self, number: int, x: float, y: float) -> None:
        square = _line(y) * SIDE + _line(x)
        while len(self._where) <= number:
            self._where.append(OUTSIDE)
        if self._where[number] == square:
            return
        self.remove(number)
        self._where[number] = square
        self._occupied[square >> WORD_SHIFT] |= 1 << (square & LAST_BIT)
        numbers = self._squares[square]
        if numbers is None:
            self._squares[square] = [number]
        else:
            numbers.append(number)
            numbers.sort()

    def remove(self, number: int) -> None:
        square = self._where[number] if number < len(self._where) else OUTSIDE
        numbers = None if square == OUTSIDE else self._squares[square]
        if numbers is not None:
            numbers.remove(number)
            self._where[number] = OUTSIDE
            if not numbers:
                self._occupied[square >> WORD_SHIFT] &= ~(1 << (square & LAST_BIT))

    def near(self, x: float, y: float, reach: float) -> list[int]:
        """All within `reach`, and some beyond it."""
        return self.within(x - reach, y - reach, x + reach, y + reach)

    def within(self, west: float, north: float, east: float, south: float) -> list[int]:
        found: list[int] = []
        first, last = _line(west), _line(east)
        for row in range(_line(north), _line(south) + 1):
            square, end = row * SIDE + first, row * SIDE + last
            while square <= end:
                ahead = self._occupied[square >> WORD_SHIFT] >> (square & LAST_BIT)
                next_word = (square | LAST_BIT) + 1
                while ahead and square <= end:
                    numbers = self._squares[square] if ahead & 1 else None
                    if numbers is not None:
                        for number in numbers:
                            found.append(number)
                    ahead >>= 1
                    square += 1
                square = next_word
        return found
