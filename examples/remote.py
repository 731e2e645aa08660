"""A bot that takes a seat over HTTP, with nothing but the standard library.

python examples/remote.py INVITATION_LINK           takes an open seat at that table
python examples/remote.py http://127.0.0.1:8000/    opens a table and plays the easy bot
"""

import argparse
import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def choose(view, legal):
    """Your ideas go here. `legal` holds the moves in the game's notation."""
    return random.choice(legal)


def call(url, body=None, token=None):
    request = Request(url, body and json.dumps(body).encode(), {"Content-Type": "application/json"})
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    with urlopen(request, timeout=60) as answer:
        return json.load(answer)


def sit_down(link, name):
    """The table's address in the API, the seat, and the seat's token."""
    server, _, table = link.partition("#/t/")
    tables = f"{server.partition('#')[0].rstrip('/')}/api/tables"
    if table:
        url = f"{tables}/{table.split('/')[0]}"
        seated = call(f"{url}/seats", {"name": name})
        return url, seated["seat"], seated["token"]
    opened = call(tables, {"game": "speicherstadt", "seats": [{"name": name}, {"bot": "easy"}]})
    return f"{tables}/{opened['id']}", 0, opened["tokens"][0]


def play(url, token):
    """Polls for simplicity. The table's socket would push each position instead."""
    wait = 0.0
    while not (now := call(url, token=token))["over"]:
        if not now["legal"]:
            wait = min(0.5, 1.5 * wait + 0.002)
            time.sleep(wait)
            continue
        wait, move = 0.0, choose(now["view"], now["legal"])
        try:
            call(f"{url}/moves", {"version": now["version"], "move": move}, token)
        except HTTPError as error:
            # The table has changed meanwhile, perhaps by an undo: look again.
            if error.code != 409:
                raise


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("link", help="an invitation link, or the address of a server")
    parser.add_argument("--name", default="Remote")
    arguments = parser.parse_args()
    try:
        url, seat, token = sit_down(arguments.link, arguments.name)
        print(f"Playing in seat {seat} of {url}", flush=True)
        play(url, token)
        print(f"The game is over. Its record is at {url}/record")
    except HTTPError as error:
        sys.exit(f"Refused with {error.code}: {error.read(500).decode(errors='replace')}")
    except (OSError, ValueError) as error:
        sys.exit(f"No Stube answers at {arguments.link}: {error}")
