from solitaire.models.moderation import AuditEntry, Ban, Report, Word
from solitaire.models.play import LOG_VERSION, Deal, Player, Race, Result
from solitaire.models.records import BoardEntry, BoardTally, Challenge, DailyDeal, Meeting, Tie
from solitaire.models.review import Analysis

__all__ = [
    "LOG_VERSION",
    "Analysis",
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
