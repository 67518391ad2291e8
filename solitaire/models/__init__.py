from solitaire.models.moderation import AuditEntry, Ban, Report, Word
from solitaire.models.play import LOG_VERSION, Deal, Player, Race, Result

__all__ = ["LOG_VERSION", "AuditEntry", "Ban", "Deal", "Player", "Race", "Report", "Result", "Word"]
