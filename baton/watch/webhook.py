"""Posts alerts to Slack, Teams or any other receiver of JSON. The address is a secret."""

import html
import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from baton.errors import InputError
from baton.outputs.formats import SYNTHETIC
from baton.watch.outbox import Alert, heading

# Teams takes 28 kB, and Slack splits a text of more than 4,000 characters.
ALERTS_A_MESSAGE = 6
_LONGEST_SUMMARY = 300

_FOOTER = "This is monitoring of a workflow, not a clinical alarm."
_SLACK = ("hooks.slack.com", "hooks.slack-gov.com")
# All that could start a mention, a link, an emoji or markup.
_UNSAFE = re.compile(r"""[^\w ,.;:%'"()+=-]|:(?! )""")
_DOT_OF_A_HOST = re.compile(r"\.(?=[^\W\d]{2})")


class Undelivered(Exception):
    """Says why, without the address."""


class Webhook:
    def __init__(self, address: str) -> None:
        self._address = address.strip()
        try:
            parts = urlsplit(self._address)
            is_url = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_url = False
        if not is_url:
            raise InputError("The webhook must be a URL that starts with https:// or http://.")
        self._is_slack = parts.hostname in _SLACK

    def post(self, alerts: Sequence[Alert], is_synthetic: bool) -> None:
        import httpx2

        body = message(alerts, is_synthetic, with_card=not self._is_slack)
        try:
            # The status is the receipt. Waiting for a body that never comes would post it again.
            with httpx2.stream("POST", self._address, json=body, timeout=15) as response:
                pass
        except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
            # Its own words may repeat the address.
            raise Undelivered(f"The webhook did not answer ({type(error).__name__}).") from None
        if not response.is_success:
            raise Undelivered(f"The webhook answered with status {response.status_code}.")


def message(alerts: Sequence[Alert], is_synthetic: bool, with_card: bool) -> dict[str, Any]:
    """Slack reads `text`. A workflow in Teams reads only an Adaptive Card among `attachments`."""
    paragraphs = [
        *([[SYNTHETIC]] if is_synthetic else []),
        *([f"{heading(alert)}: {_harmless(alert.summary)}", alert.command] for alert in alerts),
        [_FOOTER],
    ]
    text = "\n\n".join("\n".join(lines) for lines in paragraphs)
    plain = {"text": html.escape(text, quote=False), "mrkdwn": False}
    if not with_card:
        return plain
    # A TextRun, unlike a TextBlock, is not read as Markdown.
    blocks = [
        {
            "type": "RichTextBlock",
            "spacing": "small" if place else "large",
            "inlines": [{"type": "TextRun", "text": line, "isSubtle": bool(place)}],
        }
        for lines in paragraphs
        for place, line in enumerate(lines)
    ]
    card = {
        "$schema": "http://adaptivecards.io/schemas/adaptive-card.json",
        "type": "AdaptiveCard",
        "version": "1.2",
        "body": blocks,
    }
    attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "content": card}
    return {"type": "message", **plain, "attachments": [attachment]}


def _harmless(summary: str) -> str:
    """A summary holds names from the traces, which anyone may have written."""
    text = _DOT_OF_A_HOST.sub("\N{MIDDLE DOT}", _UNSAFE.sub(" ", summary))
    half = _LONGEST_SUMMARY // 2
    return text if len(text) <= _LONGEST_SUMMARY else f"{text[:half]}…{text[-half:]}"
