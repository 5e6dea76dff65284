"""The feeds of tournaments, as calendar programs need them."""

from dataclasses import replace

from icalendar import Calendar

FRIDAY = {"deals": 2, "minutes": 20, "starts_at": "2027-03-26T18:30:00Z"}


def feed_of(player, league):
    address = player.read(f"leagues/{league['id']}/tournaments/")["calendar"]
    return Calendar.from_ical(player.get(address).content)


def test_an_empty_feed_has_a_component_and_tells_outlook_when_to_look_again(owner):
    feed = feed_of(owner, owner.found_league())
    assert [each.name for each in feed.walk()] == ["VCALENDAR", "VTIMEZONE", "STANDARD"]
    assert b"\r\nX-PUBLISHED-TTL:PT1H\r\n" in feed.to_ical()


def test_an_events_uid_lasts_and_is_another_on_another_site(owner, settings):
    league = owner.found_league()
    owner.ok("POST", f"leagues/{league['id']}/tournaments/", FRIDAY)

    def uid(**changes):
        settings.SNOWBERRY = replace(settings.SNOWBERRY, **changes)
        return str(feed_of(owner, league).walk("VEVENT")[0]["uid"])

    assert uid() == uid(extra_hosts=["cards.example.org"]) != uid(secret_key="another site's")
