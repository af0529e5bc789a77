"""The title and description that a shared link shows in a chat. None of them spoils a board."""

import re
from contextlib import suppress
from html import escape

from wordtrail.rules.model.refusals import Refusal
from wordtrail.store.database import StoreError
from wordtrail.web.operations import Services

_HOME = ("Wordtrail", "Find words on a board of letter dice, alone or live with friends.")
_BY_SCREEN = {
    "r": ("Join my Wordtrail room", "Open the link and you are in. There is no sign-up."),
    "rooms": ("A Wordtrail room", "Its rounds so far, and everybody's points."),
    "g": ("A game of Wordtrail", "Watch it live, or see how it ended."),
    "c": ("A Wordtrail challenge", "Play the same board, and race the sender's ghost."),
    "play": ("Try this Wordtrail board", "How many words can you find on it?"),
    "daily": ("Wordtrail's daily board", "One board for everyone today, and one try."),
    "join": ("Join my Wordtrail group", "A board to play each week, and a table for the season."),
    "live": ("Wordtrail Live", "Two minutes on one board for everybody. Join at any moment."),
    "solver": ("Wordtrail's solver", "Type in a board and see every word on it."),
}
_OWN_TAGS = re.compile(r'<title>.*?</title>|<meta\s+name="description"[^>]*>', re.DOTALL)


async def with_preview(page: str, services: Services, site: str, path: str) -> str:
    screen, _, name = path.strip("/").partition("/")
    title, description = _BY_SCREEN.get(screen, _HOME)
    if screen == "c":
        with suppress(Refusal, StoreError):
            challenge = await services.challenges.get(name, None)
            title = (
                f"{challenge['name']} scored {challenge['score']} in Wordtrail. Can you beat it?"
            )
    title, description = escape(title), escape(description)
    tags = (
        f"<title>{title}</title>"
        f'<meta name="description" content="{description}">'
        f'<meta property="og:title" content="{title}">'
        f'<meta property="og:description" content="{description}">'
        f'<meta property="og:image" content="{escape(site)}/icon-512.png">'
    )
    return _OWN_TAGS.sub("", page).replace("</head>", f"{tags}</head>", 1)
