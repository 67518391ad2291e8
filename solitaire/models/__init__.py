from solitaire.models.moderation import AuditEntry, Ban, Report, Word
from solitaire.models.play import LOG_VERSION, Deal, Player, Race, Result
from solitaire.models.records import BoardEntry, BoardTally, Challenge, DailyDeal, Meeting, Tie

__all__ = [
    "LOG_VERSION",
    "AuditEntry",
    "Ban",
    "BoardEntry",
    "BoardTally",
    "Challenge",
    "DailyDeal",
    "Deal",
    "Meeting",
    "Player",
    "Race",
    "Report",
    "Result",
    "Tie",
    "Word",
]
