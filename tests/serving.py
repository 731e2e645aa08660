"""A real server process on loopback."""

import subprocess
import sys

import httpx


class Server:
    def __init__(self, data, *flags):
        self.data, self.flags, self.port = data, flags, 0
        self.errors = data / "stderr.txt"
        self.start()

    def start(self):
        """On the same port as before, if it has run before."""
        command = [sys.executable, "-m", "stube", "serve", "--no-browser", "--data", self.data]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), *self.flags],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        greeting = self.process.stdout.readline()
        assert "http://" in greeting, self.errors.read_text()
        self.url = greeting.split()[-1]
        self.port = httpx.URL(self.url).port
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self.http.get("health").raise_for_status()

    def stop(self, kill=False):
        self.http.close()
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate(timeout=30)

    def table(self, game, seats, **options):
        """Seats are names, "" for an open one, or dicts."""
        seats = [seat if isinstance(seat, dict) else {"name": seat or None} for seat in seats]
        answer = self.http.post(
            "api/tables", json={"game": game, "seats": seats, "options": options}
        )
        assert answer.status_code == 201, answer.text
        return Table(self, **answer.json())


class Table:
    def __init__(self, server, id, tokens=(), host=None):
        self.server, self.id, self.tokens, self.host = server, id, tokens, host
        self.socket = f"{server.url.replace('http', 'ws')}api/tables/{id}/live"

    def call(self, method, path="", token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"api/tables/{self.id}/{path}".rstrip("/")
        return self.server.http.request(method, url, headers=headers, json=body or None)

    def look(self, seat=None):
        token = None if seat is None else self.tokens[seat]
        return self.call("GET", token=token).raise_for_status().json()

    def move(self, seat, move, version=None):
        version = self.look()["version"] if version is None else version
        return self.call("POST", "moves", self.tokens[seat], version=version, move=move)

    def link(self, seat=None):
        """A seat's personal link, which for seat 0 makes it the host too; else the invitation."""
        personal = "" if seat is None else f"/seat/{self.tokens[seat]}"
        return f"{self.server.url}#/t/{self.id}{personal}{f'/{self.host}' if seat == 0 else ''}"
