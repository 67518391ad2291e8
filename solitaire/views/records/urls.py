from django.urls import path, re_path

from solitaire.views.records import boards, challenges, daily, devices, friends, me

_TOKEN = "(?P<token>[^/]+)/?"

urlpatterns = [
    re_path(r"^daily/?$", daily.daily_page),
    re_path(r"^daily/(?P<day>[^/]+)/?$", daily.daily_page),
    re_path(r"^boards/?$", boards.boards_page),
    re_path(r"^friends/?$", friends.friends_page),
    path("friends/link", friends.renew_link),
    path("friends/<slug:player>", friends.change),
    re_path(rf"^f/{_TOKEN}$", friends.link_page),
    path("races/<slug:race_id>/friend", friends.ask_rival),
    path("races/<slug:race_id>/challenge", challenges.send),
    re_path(rf"^c/{_TOKEN}$", challenges.challenge_page),
    re_path(r"^me/?$", me.record_page),
    path("me/public", boards.set_public),
    path("me/download", me.download),
    path("me/delete", me.delete),
    path("me/device", devices.make_link),
    path("me/code", devices.show_code),
    re_path(rf"^d/{_TOKEN}$", devices.link_page),
    re_path(r"^recover/?$", devices.recover),
]
