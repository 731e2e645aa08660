"""What all games share. No I/O and no third-party imports."""


def compiled() -> bool:
    """Whether the rules and the search run as compiled code, or else as plain Python."""
    from stube.core import state

    return not state.__file__.endswith(".py")
