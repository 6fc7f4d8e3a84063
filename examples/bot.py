"""A bot for both games, in Python's standard library alone. docs/own-bots.md explains it.

    npm run arena -- literature 100 --bot "python3 examples/bot.py"
    LONGLINE_TOKEN=TOKEN python3 examples/bot.py SITE
"""

import base64
import http.client
import json
import os
import sys
import time
import uuid
from urllib.error import HTTPError
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen


def choose(table):
    """A move in notation, or None. `table` is a line from the arena, or a snapshot."""
    if table["game"] == "literature":
        return fish_move(table) if table["view"]["turn"] == table["you"] else None
    attacks = [move for move in table["legal"] if "x" in move]
    return (attacks or table["legal"] or [None])[-1]


def half_suit(deck, card):
    """The name of a card's half-suit, and its cards from the lowest up."""
    low, high = ("A23456", "89TJQK") if deck == "no-7s" else ("234567", "9TJQKA")
    for name, ranks in ("low", low), ("high", high):
        if card[0] in ranks:
            return f"{name}-{card[1]}", [rank + card[1] for rank in ranks]
    return "eights", ["8C", "8D", "8H", "8S", "XB", "XR"]


def fish_move(table):
    """Makes the likeliest ask. When none could hit, its team holds the rest, so it claims."""
    you, view = table["you"], table["view"]
    if not view["hand"]:
        return table["legal"][0]

    others = {seat for seat, count in enumerate(view["counts"]) if count and seat != you}
    places = {}  # The seats that may hold each card.
    for entry in table["log"]:
        event, asker = entry["event"], entry["seat"]
        if event["kind"] == "ask":
            left = places.get(event["card"], others) - {asker, event["of"]}
            places[event["card"]] = {asker} if event["hit"] else left
    places.update({card: {you} for card in view["hand"]})

    def chance(ask):
        _, seat, card = ask.split()
        seats = places.get(card, others)
        return 1 / len(seats) if int(seat) in seats else 0

    best = max(table["legal"], key=chance, default=None)
    if best and chance(best) > 0:
        return best
    name, cards = half_suit(table["options"]["deck"], view["hand"][0])
    team = set(range(you % 2, len(view["counts"]), 2))
    holders = [min(places.get(card, others) & team, default=you) for card in cards]
    return f"claim {name} {' '.join(map(str, holders))}"


def play_in_arena():
    for line in sys.stdin:
        print(json.dumps({"move": choose(json.loads(line))}), flush=True)


def play_at_site(site, token):
    headers = {"Authorization": f"Bearer {token}", "User-Agent": "longline-example-bot"}

    def call(path, body=None):
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(urljoin(site, path), data, headers), timeout=30) as answer:
            return json.load(answer)

    def take_turn(path):
        table = call(f"{path}?since=0")
        while table["you"] in table["waitingOn"] and not table["paused"]:
            log, seen = table["log"], table["moveCount"]
            move = {"id": uuid.uuid4().hex, "seen": seen, "move": choose(table)}
            table = call(f"{path}/moves", move)
            table["log"] = log + table["log"]

    while True:
        try:
            with open_socket(urljoin(site, "/api/me/live"), headers) as socket:
                # A new socket tells of every waiting turn, so a refused move is tried again.
                while True:
                    game = read_message(socket).get("summary")
                    if game and game["awaited"] == "return":
                        call(f"/api/games/{game['id']}/return", {})
                    elif game and game["yourMove"]:
                        take_turn(f"/api/games/{game['id']}")
        except HTTPError as refusal:
            print(refusal.code, refusal.read().decode(), file=sys.stderr)
            if refusal.code == 401:
                sys.exit(1)
            time.sleep(int(refusal.headers.get("Retry-After", 1)))
        except (OSError, http.client.HTTPException) as error:
            print(f"Connecting again: {error}", file=sys.stderr)
            time.sleep(5)


def open_socket(url, headers):
    """Just enough of a WebSocket to listen. After ten silent minutes it fails, to be reopened."""
    parts = urlsplit(url)
    connect = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
    connection = connect(parts.netloc, timeout=600)
    key = base64.b64encode(os.urandom(16)).decode()
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    connection.request("GET", parts.path, headers={**headers, **upgrade, "Sec-WebSocket-Key": key})
    answer = connection.getresponse()
    if answer.status != 101:
        raise HTTPError(url, answer.status, answer.reason, answer.headers, answer)
    return answer


def read_message(socket):
    head = socket.fp.read(2)
    if len(head) < 2 or head[0] != 0x81:  # Anything but a whole text message.
        raise ConnectionError("the socket closed")
    size = head[1]
    if size >= 126:
        size = int.from_bytes(socket.fp.read(2 if size == 126 else 8), "big")
    return json.loads(socket.fp.read(size))


if __name__ == "__main__":
    if len(sys.argv) == 1:
        play_in_arena()
    elif len(sys.argv) == 2 and "://" in sys.argv[1] and "LONGLINE_TOKEN" in os.environ:
        play_at_site(sys.argv[1], os.environ["LONGLINE_TOKEN"])
    else:
        sys.exit(__doc__)
