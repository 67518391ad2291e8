"""Every reason for which the server says no, in the words that a player sees."""

REASONS = {
    "unknown_room": "No room has that code. Check it with whoever is hosting.",
    "room_closed": "That room has closed. Ask for a new code, or host a room yourself.",
    "room_full": "That room is full: it holds 12 people.",
    "room_locked": "That room is locked. Ask its host to unlock it.",
    "removed": "The host removed you from that room.",
    "banned": "You are banned from this site for now.",
    "no_new_rooms": "No new rooms are opening just now, for maintenance. Try again soon.",
    "too_many_reports": "You have sent a lot of reports. Try again later.",
    "too_many_sign_ins": "Too many tries. Wait a few minutes, then sign in again.",
    "not_seated": "You have no seat in this room.",
    "replaced": "You are playing in another tab.",
    "not_host": "Only the host can do that.",
    "wrong_phase": "That cannot be done just now.",
    "still_waiting": "Not everyone is ready yet.",
    "not_alone": "Only someone playing alone can replay a deal.",
    "played_alone": "The daily deal and a challenge are played alone.",
    "too_many_bots": "A room holds three bots at most.",
    "no_such_player": "That player is not in the room.",
    "not_racing": "You are not playing in this race.",
    "still_racing": "Finish or stop your own game before you end the race.",
    "not_your_turn": "It is not your turn.",
    "paused": "The race is paused.",
    "pause_too_soon": "Someone just ended your pause. You can pause again in a few seconds.",
    "race_over": "That race is over.",
    "out_of_order": "Those moves do not follow the ones that the server has.",
    "illegal_move": "That move is against the rules.",
    "too_many_actions": "You have used all the moves that one race allows. Stop here to finish.",
    "too_fast": "That is faster than the server allows. Wait a moment.",
    "too_many_rooms": "You have opened a lot of rooms. Try again in a few minutes.",
    "too_many_tries": "That is too many wrong codes. Wait a minute, then try again.",
    "too_many_links": "That is too many wrong links or codes. Wait a minute, then try again.",
    "too_many_requests": "You have done that very often. Try again in a few minutes.",
    "no_daily_deal": "That deal is still being shuffled. Nothing is used up: try again shortly.",
    "too_many_connects": "You have reconnected very often. Wait a few seconds.",
    "too_many_tvs": "Too many screens are watching that room. Close one of them.",
    "at_capacity": "Sorry, every room on this site is in use. Please try again in a few minutes.",
    "malformed": "That message is not one that the server understands.",
    "too_large": "That message is too large.",
    "watch_only": "A TV only watches.",
    "busy": "The server is busy. Try again.",
}


class RefusedError(Exception):
    """Something that may not be done. Nothing has changed."""

    def __init__(self, code: str, detail: str = "", *, instead: str = "") -> None:
        self.code = code
        self.message = instead or (f"{REASONS[code]} ({detail})" if detail else REASONS[code])
        super().__init__(self.message)
