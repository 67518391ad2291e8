"""The tokens in friend and challenge links.

Each is made from its sender's secret, so the sender can see it again though SQL has only a hash.
"""

import hmac
from base64 import urlsafe_b64encode


def token_for(secret: str, purpose: str) -> str:
    """128 bits."""
    digest = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return urlsafe_b64encode(digest[:16]).decode().rstrip("=")
