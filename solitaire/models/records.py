"""Friends, daily deals, challenges and the public boards."""

from django.db import models

from solitaire.models.play import Deal, Player, Result


class Meeting(models.Model):
    """The race in which a player first saw a deal. Its row is what makes an attempt the first."""

    player = models.ForeignKey(Player, on_delete=models.CASCADE, db_index=False)
    deal = models.ForeignKey(Deal, on_delete=models.CASCADE)
    race_id = models.CharField(max_length=32)  # which may still be running
    room_code = models.CharField(max_length=5)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "deal"], name="one_meeting")]

    def __str__(self) -> str:
        return f"{self.player_id} met deal {self.deal_id}"


class DailyDeal(models.Model):
    day = models.DateField()
    draw = models.PositiveSmallIntegerField()
    deal = models.OneToOneField(Deal, on_delete=models.PROTECT, related_name="daily")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "draw"], name="one_deal_a_day")]

    def __str__(self) -> str:
        return f"{self.day}, draw {self.draw}"


class Challenge(models.Model):
    link_hash = models.CharField(max_length=64, unique=True)
    run = models.OneToOneField(Result, on_delete=models.CASCADE, related_name="challenge")

    def __str__(self) -> str:
        return f"challenge {self.pk}"


class Tie(models.Model):
    """One player's wish to be friends with another, or a block. Two wishes are a friendship."""

    player = models.ForeignKey(
        Player, on_delete=models.CASCADE, related_name="ties", db_index=False
    )
    other = models.ForeignKey(Player, on_delete=models.CASCADE, related_name="ties_to")
    is_block = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "other"], name="one_tie")]

    def __str__(self) -> str:
        return f"{self.player_id} {'blocks' if self.is_block else 'asks'} {self.other_id}"


class BoardEntry(models.Model):
    """A player's row on a public board. It can always be made again from their results."""

    board = models.CharField(max_length=48)
    player = models.ForeignKey(Player, on_delete=models.CASCADE, db_index=False)
    score = models.BigIntegerField()  # lower is better
    hinted = models.BooleanField()
    last_day = models.DateField(null=True, db_index=True)  # of a day's or a week's board

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_entry")]
        indexes = [models.Index(fields=["board", "score", "id"], name="board_order")]

    def __str__(self) -> str:
        return f"{self.player_id} on {self.board}"


class BoardTally(models.Model):
    """How many entries have scores in one band, so that a rank need not count each of them."""

    board = models.CharField(max_length=48)
    band = models.BigIntegerField()
    entries = models.IntegerField(default=0)
    last_day = models.DateField(null=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "band"], name="one_tally")]

    def __str__(self) -> str:
        return f"{self.entries} in band {self.band} of {self.board}"
