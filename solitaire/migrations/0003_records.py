import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("solitaire", "0002_moderation"),
    ]

    operations = [
        migrations.CreateModel(
            name="BoardEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=48)),
                ("score", models.BigIntegerField()),
                ("hinted", models.BooleanField()),
                ("last_day", models.DateField(db_index=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="BoardTally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("board", models.CharField(max_length=48)),
                ("band", models.BigIntegerField()),
                ("entries", models.IntegerField(default=0)),
                ("last_day", models.DateField(db_index=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("link_hash", models.CharField(max_length=64, unique=True)),
            ],
        ),
        migrations.CreateModel(
            name="DailyDeal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("draw", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Meeting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("race_id", models.CharField(max_length=32)),
                ("room_code", models.CharField(max_length=5)),
            ],
        ),
        migrations.CreateModel(
            name="Tie",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_block", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="player",
            name="friend_link_hash",
            field=models.CharField(blank=True, db_default="", db_index=True, max_length=64),
        ),
        migrations.AddField(
            model_name="player",
            name="friend_link_number",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="player",
            name="is_public",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="race",
            name="ghost_place",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="race",
            name="in_turns",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="is_contest",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="is_daily",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="is_ranked",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="listing",
            field=models.CharField(
                choices=[("shown", "Shown"), ("held", "Held"), ("hidden", "Hidden")],
                db_default="shown",
                default="shown",
                max_length=6,
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("listing", "shown"), _negated=True),
                fields=["listing", "id"],
                name="unlisted",
            ),
        ),
        migrations.AddField(
            model_name="boardentry",
            name="player",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, to="solitaire.player"
            ),
        ),
        migrations.AddConstraint(
            model_name="boardtally",
            constraint=models.UniqueConstraint(fields=("board", "band"), name="one_tally"),
        ),
        migrations.AddField(
            model_name="challenge",
            name="run",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="challenge",
                to="solitaire.result",
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="challenge",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="races",
                to="solitaire.challenge",
            ),
        ),
        migrations.AddField(
            model_name="dailydeal",
            name="deal",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="daily",
                to="solitaire.deal",
            ),
        ),
        migrations.AddField(
            model_name="meeting",
            name="deal",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, to="solitaire.deal"
            ),
        ),
        migrations.AddField(
            model_name="meeting",
            name="player",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, to="solitaire.player"
            ),
        ),
        migrations.AddField(
            model_name="tie",
            name="other",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ties_to",
                to="solitaire.player",
            ),
        ),
        migrations.AddField(
            model_name="tie",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ties",
                to="solitaire.player",
            ),
        ),
        migrations.AddIndex(
            model_name="boardentry",
            index=models.Index(fields=["board", "score", "id"], name="board_order"),
        ),
        migrations.AddConstraint(
            model_name="boardentry",
            constraint=models.UniqueConstraint(fields=("player", "board"), name="one_entry"),
        ),
        migrations.AddConstraint(
            model_name="dailydeal",
            constraint=models.UniqueConstraint(fields=("day", "draw"), name="one_deal_a_day"),
        ),
        migrations.AddConstraint(
            model_name="meeting",
            constraint=models.UniqueConstraint(fields=("player", "deal"), name="one_meeting"),
        ),
        migrations.AddConstraint(
            model_name="tie",
            constraint=models.UniqueConstraint(fields=("player", "other"), name="one_tie"),
        ),
    ]
