import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from snowberry.demo.own_wins import own_win
from tests.support.browsers import PHONE, Table, button, link, row
from tests.support.processes import wait_for
from tests.support.sites import fresh_name
from tests.support.visitors import PASSWORD

pytestmark = pytest.mark.browser


def test_someone_signs_up_wins_the_daily_and_is_seen_on_the_board(site, window):
    watcher = window(site.visitor(web=-1), "/daily")
    page, name = window(site.visitor()), fresh_name()
    link(page, "Play today’s deal").click()
    link(page, "Sign up to play today’s deal").click()
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign up").click()
    expect(page.get_by_text("the clock never stops")).to_be_visible()
    button(page, "Start the clock").click()

    table = Table(page)
    site.backdate_start(page.request.get(f"/api/v1/games/{table.game_id}/").json())
    first, second, *rest = own_win(table.position(), name, skill=1)
    table.drag(first)
    table.click(second)
    table.type(*rest)
    expect(page.get_by_role("dialog")).to_contain_text("The next deal comes at midnight")
    expect(row(watcher, name)).to_contain_text(re.compile(r"\d:\d\d\.\d"))

    link(page, "Leaderboard").click()
    expect(row(page, name)).to_have_class("own")
    button(page, "Share").click()
    expect(page.get_by_role("textbox")).to_have_value(
        re.compile(r"Snowberry daily, .*\n.*Won in .*\n(.*\n)?\S+/daily/\d{4}-\d\d-\d\d$")
    )
    link(page, "History").click()
    expect(page.locator(".list li")).to_contain_text([re.compile("Daily, .*Won in")])


def test_two_players_in_one_league_see_each_other_finish_and_the_league_change(embedded, window):
    site = embedded
    first, second = site.account(), site.account()
    founder = window(first, "/leagues")
    founder.get_by_text("For a family, club or office").click()
    founder.get_by_label("Name of a new league").fill("<b>Lodge</b>")
    button(founder, "Make a league").click()
    button(founder, "Invite by link").click()
    invitation = founder.get_by_role("textbox", name=re.compile("opy|opied")).input_value()
    joiner = window(second, invitation.removeprefix(site.url), device=PHONE)
    button(joiner, "Accept").click()
    expect(joiner.get_by_role("heading", level=1)).to_have_text("<b>Lodge</b>")
    expect(row(joiner, first.name)).to_contain_text("Not yet")

    first.win(site.backdate_start(first.start_daily()))
    expect(row(joiner, first.name)).to_be_visible()
    link(joiner, "Play today’s deal").click()
    rivals = joiner.get_by_label("Race a ghost")
    rivals.select_option(str(first.read("me/")["id"]))
    button(joiner, "Start the clock").click()
    expect(joiner.locator(".ghost-bar")).to_contain_text(re.compile(rf"{first.name}.*home, you \d"))
    second.win(site.backdate_start(second.start_daily()))
    expect(row(founder, second.name)).to_be_visible()

    league = f"leagues/{first.read('leagues/')['results'][0]['id']}/"
    joiner.goto(f"/{league[:-1]}")
    button(joiner, "Invite by link").click()
    expect(joiner.locator(".shared")).to_be_visible()
    first.ok("POST", f"{league}invite/")
    first.ok("PATCH", league, {"name": "Hut"})
    expect(joiner.get_by_role("heading", level=1)).to_have_text("Hut")
    expect(joiner.locator(".shared")).to_have_count(0)

    button(founder, f"Remove {second.name}").click()
    button(founder, "Remove").click()
    expect(row(founder, second.name)).to_have_count(0)
    expect(joiner.get_by_role("alert")).to_contain_text("not in this group")


def test_a_league_looks_back_at_earlier_days(past, window):
    player = past.visitor().sign_in("Sim Marten", past.password)
    page = window(player, f"/leagues/{player.read('leagues/')['results'][0]['id']}")
    for _ in range(2):
        button(page, "Previous day").click()
    day = datetime.fromisoformat(past.closed_day)
    expect(page.locator(".live-board")).to_contain_text(f"{day.day} {day:%B}")
    expect(page.get_by_role("heading", name="Final leaderboard")).to_be_visible()
    expect(button(page, "Previous day")).to_be_disabled()
    expect(row(page, "simulated").first).to_be_visible()


def test_ones_rank_and_the_second_page_follow_a_board_that_outgrows_the_first(past, window):
    player = past.account()
    player.win(past.backdate_start(player.start_daily()))
    page = window(player, "/daily")
    expect(row(page, player.name)).to_be_visible()
    past.run("from tests.support.simulated import *; fill_leaderboard(60)")
    rank = str(player.read("daily/today/")["attempt"]["rank"])
    expect(row(page, player.name).get_by_role("cell").first).to_have_text(rank)
    expect(page.locator(".figures dd").last).to_have_text(re.compile(rf"^{rank}\D\D$"))
    expect(page.locator(".histogram .own")).to_be_visible()
    button(page, "Next page").click()
    first = page.locator(".live-board tbody tr").first
    expect(first.get_by_role("cell").first).to_have_text("51")
    board = past.visitor().read("daily/today/leaderboard/?limit=51")["results"]
    expect(first).to_contain_text(board[-1]["player"])
    page.reload()
    expect(first).to_contain_text(board[-1]["player"])
    button(page, "Fewest moves").click()
    page.reload()
    expect(button(page, "Fewest moves")).to_have_attribute("aria-pressed", "true")
    expect(first.get_by_role("cell").first).to_have_text("1")


def test_today_is_the_date_in_the_devices_zone_whatever_its_clock_says(embedded, window):
    player = embedded.account()
    # She flies each way. At any hour, one of these has another date than UTC.
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        today = datetime.now(ZoneInfo(zone))
        for visitor in (embedded.visitor(), player):
            page = window(visitor, "/daily", timezone_id=zone)
            expect(page.get_by_role("heading", level=1)).to_contain_text(f"{today.day} {today:%B}")
        wait_for(lambda zone=zone: player.read("me/")["zone"] == zone)
    page.clock.set_system_time(datetime.now(UTC) + timedelta(days=3))
    page.goto("/")
    button(page, "Start the clock").click()
    expect(page.locator(".toolbar").get_by_role("timer")).to_have_text(re.compile(r"^0:\d\d$"))
    assert player.game({"id": Table(page).game_id})["daily"] == str(today.date())


def test_a_daily_without_the_clock_shows_none_and_is_offered_first_next_time(embedded, window):
    page = window(embedded.account(), "/", device=PHONE, timezone_id="Pacific/Kiritimati")
    button(page, "Play without the clock").click()
    table = Table(page)
    table.press("Hint")
    expect(table.notice).to_contain_text("Move the")
    expect(page.get_by_role("timer")).to_have_count(0)

    page.goto("/")  # So far east, yesterday is open all day.
    page.get_by_role("link", name="Play yesterday’s deal").click()
    expect(page.locator(".start .primary")).to_have_text("Play without the clock")


def test_a_hint_in_the_daily_asks_first_and_a_resigned_daily_is_not_offered(embedded, window):
    player = embedded.account()
    game = player.start_daily()
    table = Table(window(player, f"/play/{game['id']}"))
    table.press("Hint")
    table.press("Play on alone")
    assert not player.game(game)["assisted"]
    table.press("Hint")
    table.press("Get help")
    expect(table.notice).to_contain_text("Move the")
    expect(table.page.get_by_role("heading", level=1)).to_contain_text("assisted")

    player.ok("POST", f"games/{game['id']}/resign/")
    table.page.goto("/")
    link(table.page, "You resigned").click()
    expect(table.page.get_by_text("You resigned.")).to_be_visible()
    expect(link(table.page, "Continue")).to_have_count(0)


def test_a_challenge_follows_its_game_to_another_device_and_ends_side_by_side(embedded, window):
    sender = embedded.account()
    game = sender.win(sender.deal("ms-5"), pace=9000)
    page = window(sender, f"/play/{game['id']}")
    button(page, "Challenge a friend").click()
    rival = embedded.account()
    invitation = page.get_by_role("textbox").input_value()
    friend = window(rival, invitation)
    button(friend, "Race their ghost").click()
    expect(friend.locator(".ghost-bar")).to_contain_text(sender.name)
    reply = rival.game({"id": Table(friend).game_id})
    page.goto(invitation)
    expect(page.get_by_text("Not won yet")).to_be_visible()

    phone = window(rival, "/help", device=PHONE)
    phone.route("**/api/v1/challenges/*/", lambda route: route.abort(), times=1)
    phone.goto(f"/play/{reply['id']}")
    expect(phone.locator(".ghost-bar")).to_contain_text(sender.name)
    rival.act(reply, *game["line"])
    link(phone, "Compare results").click()
    expect(phone.locator(".challenge-result")).to_contain_text(
        [sender.name, re.compile("You.*faster")]
    )
    expect(page.locator(".faster")).to_contain_text(rival.name)


def test_signing_in_asks_about_the_guests_games_and_the_account_can_be_deleted(embedded, window):
    account, guest = embedded.account(), embedded.visitor()
    guest.act(guest.deal("42"), "1a")
    page = window(guest.sign_in(account.name), "/history")
    button(page, "Add them").click()
    expect(page.get_by_text("Deal 42")).to_be_visible()

    page.goto("/profile")
    with page.expect_response("**/api/v1/me/"):
        page.get_by_label("Keep me off the leaderboards").check()
    with page.expect_download() as download:
        link(page, "Games as CSV").click()
    assert ",42," in download.value.path().read_text()
    button(page, "Delete my account").click()
    button(page, "Delete for good").click()
    expect(link(page, "Sign in")).to_be_visible()
    assert account.read("me/")["id"] is None


def test_a_closed_day_is_reached_from_the_calendar_and_can_be_watched_and_played(past, window):
    page = window(past.visitor(), "/calendar")
    yesterday = datetime.fromisoformat(past.closed_day)
    expect(page.locator(".month")).to_be_visible()
    if yesterday.month != datetime.now(UTC).month:
        button(page, "Previous month").click()
    page.get_by_role("link", name=re.compile(f" {yesterday.day} {yesterday:%B}")).click()
    expect(page.get_by_role("heading", name="Final leaderboard")).to_be_visible()
    expect(row(page, "simulated").first).to_be_visible()
    for name in ("^Watch .*game", "^Watch par"):
        page.get_by_role("link", name=re.compile(name)).first.click()
        table = Table(page)
        table.press("To the end")
        assert table.position().is_won
        page.go_back()
    page.get_by_role("link", name=re.compile("unranked")).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(re.compile(r"Deal \d+"))


def test_the_standings_and_the_calendar_are_read_again_after_a_night(embedded, window):
    page = window(embedded.account())
    page.clock.install()
    for address, route in [("/standings", "standings"), ("/calendar", "me/calendar")]:
        page.goto(address)
        expect(page.locator(".month, .board, .empty")).to_be_visible()
        with page.expect_request(f"**/api/v1/{route}/**"):
            page.clock.fast_forward("24:01:00")
