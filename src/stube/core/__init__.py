"""What all games share. No I/O and no third-party imports."""
