"""Sign-up says what will be public, and offers to stay hidden."""

from dataclasses import replace

from snowberry.players.forms import SignupForm


def test_sign_up_says_who_will_see_what(guest, settings):
    assert "anyone can see your name, your results" in guest.get("/accounts/signup/").text
    settings.SNOWBERRY = replace(settings.SNOWBERRY, members_only=True)
    assert "every member can see your name" in SignupForm().fields["hidden"].help_text


def test_one_who_stays_hidden_is_on_no_board_from_the_start(account, guest, win_daily):
    shy, bold = account("shy", hidden="on"), account("bold")
    for player in (shy, bold):
        win_daily(player)
    assert [each.read("me/")["hidden"] for each in (shy, bold)] == [True, False]
    board = guest.api("GET", "daily/today/leaderboard/").text
    assert ('"shy"' in board, '"bold"' in board) == (False, True)
    assert guest.refused("GET", "players/shy/") == (404, "not_found")


def test_the_choice_outlives_a_mistake_in_the_form(guest):
    page = guest.form("/accounts/signup/", username="shy", password1="short", hidden="on")
    assert 'id="id_hidden" checked' in page.text
