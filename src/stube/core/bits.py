"""Sets of numbers below 56, each kept as the bits of one integer."""

from mypy_extensions import i64


def only(member: i64) -> i64:
    """The set of just that number. `|` joins sets, and `&` keeps what they share."""
    return 1 << member


def has(members: i64, member: i64) -> bool:
    return members >> member & 1 == 1


def size(members: i64) -> i64:
    """`bit_count`, which compiled code would have to ask Python for."""
    twos = members - (members >> 1 & 0x55555555555555)
    fours = (twos & 0x33333333333333) + (twos >> 2 & 0x33333333333333)
    total = fours + (fours >> 4) & 0x0F0F0F0F0F0F0F
    return total * 0x01010101010101 >> 48 & 0x3F


def lowest(members: i64) -> i64:
    return size(members - 1 & ~members)


def without_lowest(members: i64) -> i64:
    return members & members - 1


def listed(first: i64, members: i64) -> list[int]:
    """Ascending, and counted from `first`."""
    numbers = [0] * size(members)
    put(numbers, 0, first, members)
    return numbers


def put(numbers: list[int], at: i64, first: i64, members: i64) -> i64:
    """Writes `listed` from that place on, and returns the next. A list would grow by degrees."""
    while members:
        numbers[at] = first + lowest(members)
        members = without_lowest(members)
        at += 1
    return at
