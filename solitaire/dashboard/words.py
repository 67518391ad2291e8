"""The block list and the allow list."""

from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest

from solitaire.dashboard.pages import (
    DeclinedError,
    OptionalReasonForm,
    action,
    page,
    record,
    search_text,
)
from solitaire.models import Word
from solitaire.moderation.names import BadNameError
from solitaire.moderation.screening import screened_name, spelling


class WordForm(OptionalReasonForm):
    word = forms.CharField(max_length=40)
    allow = forms.BooleanField(required=False)


@page("words.html")
def words_page(request: HttpRequest) -> dict[str, Any]:
    listed, tried, objection = list(Word.objects.order_by("text")), search_text(request), None
    try:
        screened_name(tried)
    except BadNameError as error:
        objection = str(error)
    lists = {
        "Blocked": [word for word in listed if not word.is_allowed],
        "Allowed": [word for word in listed if word.is_allowed],
    }
    return {"lists": lists, "tried": tried, "objection": objection}


@action(WordForm)
@transaction.atomic
def add_word(request: HttpRequest, word: str, allow: bool, reason: str) -> str:
    if not spelling(word):
        raise DeclinedError("Nothing was done. A word needs a letter, a digit or an emoji.")
    Word.objects.update_or_create(text=word.lower()[:40], defaults={"is_allowed": allow})
    record(request, "allowed a word" if allow else "blocked a word", word, reason)
    return f"“{word}” is {'allowed' if allow else 'blocked'} from now on."


@action(OptionalReasonForm)
@transaction.atomic
def remove_word(request: HttpRequest, word_id: int, reason: str) -> str:
    if not (word := Word.objects.filter(id=word_id).first()):
        raise DeclinedError("That word is off the list already.")
    word.delete()
    record(
        request,
        f"took a word off the {'allow' if word.is_allowed else 'block'} list",
        word.text,
        reason,
    )
    return f"“{word.text}” is off the list."
