"""The games behind the standard interfaces of game AI. They need the extra `research`."""
