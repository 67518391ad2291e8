"""What outlasts a room."""

from django.db import models

LOG_VERSION = 1


class Player(models.Model):
    id = models.CharField(primary_key=True, max_length=16)  # public: other players see it
    secret_hash = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=120)
    created_at = models.DateTimeField(auto_now_add=True)
    seated_at = models.DateTimeField(null=True)
    address = models.CharField(max_length=24, blank=True, db_default="")  # a keyed hash
    is_public = models.BooleanField(default=False, db_default=False)  # on everyone's boards
    friend_link_number = models.PositiveIntegerField(default=0, db_default=0)
    friend_link_hash = models.CharField(max_length=64, blank=True, db_default="", db_index=True)

    def __str__(self) -> str:
        return self.name


class Deal(models.Model):
    """A deal that is proved winnable. Those not yet taken are the pool."""

    class Difficulty(models.TextChoices):
        EASY = "easy"
        MEDIUM = "medium"
        HARD = "hard"

    draw = models.PositiveSmallIntegerField()
    cards = models.CharField(max_length=155)
    line = models.TextField()
    difficulty = models.CharField(max_length=6, choices=Difficulty, db_default=Difficulty.MEDIUM)
    proved_at = models.DateTimeField(auto_now_add=True)
    taken_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["draw", "taken_at"])]

    def __str__(self) -> str:
        return f"deal {self.pk}, draw {self.draw}"


class Race(models.Model):
    id = models.CharField(primary_key=True, max_length=32)
    room_code = models.CharField(max_length=5)
    deal = models.ForeignKey(Deal, on_delete=models.PROTECT, related_name="races")
    replayed = models.BooleanField()
    limit_ms = models.PositiveIntegerField(null=True)
    dealt_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)
    clock_ms = models.PositiveBigIntegerField()
    end_reason = models.CharField(max_length=16)
    in_turns = models.BooleanField(default=False, db_default=False)  # counts for no record or board
    challenge = models.ForeignKey(
        "Challenge", null=True, on_delete=models.SET_NULL, related_name="races"
    )
    ghost_place = models.PositiveSmallIntegerField(null=True)

    def __str__(self) -> str:
        return f"race {self.pk} in {self.room_code}"


class Result(models.Model):
    class Listing(models.TextChoices):
        SHOWN = "shown"
        HELD = "held"  # off the public boards, until a moderator has looked
        HIDDEN = "hidden"  # off every board

    race = models.ForeignKey(Race, on_delete=models.CASCADE, related_name="results")
    player = models.ForeignKey(Player, null=True, on_delete=models.SET_NULL, related_name="results")
    name = models.CharField(max_length=120)
    bot_level = models.CharField(max_length=8, blank=True)
    place = models.PositiveSmallIntegerField()
    cards_home = models.PositiveSmallIntegerField()
    finished_ms = models.PositiveBigIntegerField(null=True)
    stopped = models.BooleanField()
    hinted = models.BooleanField()
    log = models.TextField(blank=True)  # `RACE_MS:ACTION`, space-separated
    log_version = models.PositiveSmallIntegerField(default=LOG_VERSION)
    is_ranked = models.BooleanField(default=False, db_default=False)  # not practice
    is_daily = models.BooleanField(default=False, db_default=False)  # the attempt that counts
    is_contest = models.BooleanField(default=False, db_default=False)  # against other people
    listing = models.CharField(
        max_length=6, choices=Listing, default=Listing.SHOWN, db_default=Listing.SHOWN
    )

    class Meta:
        indexes = [
            models.Index(
                fields=["listing", "id"], condition=~models.Q(listing="shown"), name="unlisted"
            )
        ]

    def __str__(self) -> str:
        return f"{self.name}, place {self.place}"
