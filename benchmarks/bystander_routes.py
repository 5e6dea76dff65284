"""A bystander's wait beside every read, and beside each write that is new since release 2.0.

python -m benchmarks.bystander_routes MODE
"""

import json
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import uuid4

import httpx
import typer

from benchmarks.bystander import Bystander
from benchmarks.measuring import AS_IF_THE_DAILIES_WERE_PROVED, SITES
from tests.support import reads
from tests.support.mail_server import MailServer
from tests.support.passkeys import Passkey
from tests.support.processes import wait_for
from tests.support.push_service import PushService
from tests.support.racing import Race
from tests.support.releases import Release
from tests.support.sites import Site
from tests.support.visitors import Visitor, batch

DAYS = 365
MOST_NAMES = 200
PRINT_PAST = "from benchmarks.bystander_routes import print_past; print_past()"


def print_past() -> None:
    """Run inside the site. Prints the names of its rows, its readers' cookies and their reads."""
    from tests.support.long_past import History

    history = History(DAYS)
    readers = reads.Readers(history)
    if unread := readers.unread_routes():
        raise LookupError(f"Add to READS, or to LEFT_OUT with a reason: {sorted(unread)}")
    addresses = list(map(readers.address, reads.READS))
    told = {"names": history.names, "cookies": readers.cookies(), "addresses": addresses}
    print(json.dumps(told, default=str))


class Club:
    """The readers of a long past, and every request that they and any newcomer have made."""

    def __init__(self, site: Site, past: dict[str, Any]) -> None:
        self.site, self.names, self._addresses = site, past["names"], past["addresses"]
        self.sent: list[httpx.Request] = []
        self._readers = {name: self.visitor(cookies) for name, cookies in past["cookies"].items()}
        self.host, self.mate = self._readers["veteran"], self._readers["mate"]

    def visitor(self, cookies: dict[str, str] | None = None) -> Visitor:
        hooks = {"request": [self.sent.append]}
        address = self.site.url.replace("127.0.0.1", "localhost")  # Passkeys need a name.
        return self.site.enter_context(Visitor(address, cookies=cookies, event_hooks=hooks))

    def read_everything(self) -> None:
        token = {"Authorization": f"Bearer {reads.METRICS_TOKEN}"}
        for read, address in zip(reads.READS, self._addresses, strict=True):
            status = self._readers[read.reader].get(address, headers=token).status_code
            assert status == read.status, f"{read}: {status}"

    def unsent_writes(self) -> list[str]:
        released, paths = Release("2.0").schema()["paths"], self.host.read("schema/")["paths"]
        sent = [[*each.url.path.split("/"), each.method.lower()] for each in self.sent]
        return [
            f"{method} {path}"
            for path in paths
            for method in paths[path].keys() - {"get", *released.get(path, ())}
            if not any(_fits(each, [*path.split("/"), method]) for each in sent)
        ]


def _fits(parts: list[str], template: list[str]) -> bool:
    pairs = zip(parts, template, strict=False)
    return len(parts) == len(template) and all(a == b or b.startswith("{") for a, b in pairs)


def done(answer: httpx.Response) -> str:
    """Returns where a form that was taken leads."""
    assert answer.status_code == 302, f"{answer.url}: {answer.status_code}"
    return answer.headers["location"]


def coming_in(club: Club) -> None:
    newcomer, key = club.visitor(), Passkey()
    newcomer.get(f"/invitation/{club.names['invitation_token']}/").raise_for_status()
    done(key.use(newcomer, "/accounts/signup/passkey/", username="Sim Newcomer"))
    done(Passkey().use(newcomer, "/accounts/passkeys/add/"))
    done(newcomer.form("/accounts/email/", email="newcomer@example.org"))
    done(key.use(club.visitor(), "/accounts/login/passkey/"))
    done(club.visitor().form("/accounts/code/", email="newcomer@example.org"))
    paired = club.visitor()
    done(paired.form("/accounts/pair/", code=newcomer.ok("POST", "me/pairings/")["code"]))
    newcomer.ok("DELETE", f"me/devices/{paired.device_id()}/")
    newcomer.ok("DELETE", "me/pairings/")
    newcomer.ok("POST", "invitations/", {})
    with PushService() as pushes:
        pushes.browser().subscribe(newcomer, hour=7)
        newcomer.ok("DELETE", "me/reminders/subscription/")


def judging(club: Club) -> None:
    suspect = club.visitor().sign_up("Sim Suspect")
    win = suspect.win(suspect.start_daily())  # It is held, since it comes too soon.
    suspect.ok("POST", f"games/{win['id']}/check/")
    club.mate.ok("POST", "reports/", {"player": "Sim Suspect", "reason": "?", "game": win["id"]})
    for game_id in (win["id"], club.names["mates_win_id"]):
        case = f"desk/cases/{club.host.ok('POST', 'desk/cases/', {'game': game_id})['id']}/"
        decision = club.host.ok("POST", case, {"verdict": "bar"})["decisions"][-1]
        club.host.ok("POST", f"desk/decisions/{decision['id']}/undo/")


def playing(club: Club) -> None:
    host = club.host
    game = host.deal()
    host.act(game, "1a")
    host.ok("POST", f"games/{game['id']}/unsent/", batch(game, ["2a", *["ab", "ba"] * 249]))
    tournaments = f"leagues/{club.names['league_id']}/tournaments/"
    starts_at = (datetime.now(UTC) + timedelta(days=3)).isoformat()
    made = host.ok("POST", tournaments, {"deals": 1, "minutes": 5, "starts_at": starts_at})
    host.ok("PATCH", f"{tournaments}{made['id']}/", {"deals": 3})
    race = Race(host)
    race.send(host, "start")
    race.began_ago(club.site)
    race.resign(host)
    race.send(host, "finish")


def printing_cards(club: Club) -> None:
    names = [f"Sim Pupil {number}" for number in range(200, 200 + MOST_NAMES)]
    page = "/host/invitations/cards/"
    club.host.form(page, text="\n".join(names)).raise_for_status()
    club.host.get(done(club.host.form(page, key=str(uuid4()), name=names))).raise_for_status()


def hosting(club: Club) -> None:
    host, member = club.host, f"/host/members/{club.names['member_id']}/"
    done(host.form("/host/announcements/", key=str(uuid4()), text="Cocoa at nine."))
    done(host.form("/host/club/", name="The cabin", zone="Europe/Oslo"))
    done(host.form("/host/timetable/", weekdays=[4], at="19:30", deals=2, minutes=10))
    done(host.form(f"/host/invitations/{club.names['invitation_id']}/withdraw/"))
    done(host.form(member, name="Sim Renamed"))
    host.form(f"{member}data/").raise_for_status()
    done(host.form(f"{member}delete/"))


def backing_up(club: Club) -> None:
    def kept() -> set[Path]:
        return set(club.site.folder.glob("data/backups/snowberry-*.backup"))

    earlier = wait_for(kept, "the first night's backup", seconds=300)
    done(club.host.form("/host/health/backups/"))
    wait_for(lambda: kept() - earlier, "the backup", seconds=300)


CASES: dict[str, Callable[[Club], None]] = {
    f"{len(reads.READS)} reads, of every route and page": Club.read_everything,
    "an invitation, passkeys, mail, a pairing and reminders": coming_in,
    "a report, and decisions at the desk": judging,
    "499 unsent moves, a changed tournament and a race's finish": playing,
    f"a list of {MOST_NAMES} names, and their cards": printing_cards,
    "a backup": backing_up,
    "the host's other forms, and a member's download and deletion": hosting,
}


def site_with_a_past(mode: str) -> type[Any]:
    class Filled(SITES[mode]):
        django_settings, past = "benchmarks.own_pushes", None

        def add_web(self, *command: Any) -> None:
            """The past is stored first, before any worker can deal today."""
            if self.past is None:
                self.manage("migrate")
                self.past = json.loads(self.run(PRINT_PAST))
            super().add_web(*command)

    return Filled


def run(mode: str) -> None:
    print(f" {mode}")
    shift = datetime.now(UTC).replace(hour=14).timestamp() - time.time()
    with tempfile.TemporaryDirectory() as folder, MailServer(Path(folder)) as mail:
        settings = reads.SETTINGS | mail.settings | {"SNOWBERRY_THROTTLE": "on"}
        with site_with_a_past(mode)(Path(folder), shift, **settings) as site:
            site.wait_until_idle()
            site.sql(AS_IF_THE_DAILIES_WERE_PROVED)
            club, bystander = Club(site, site.past), Bystander(site)
            club.read_everything()  # A process loads each template once.
            for what, case in CASES.items():
                with bystander.beside(what, when_idle=False):
                    case(club)
            if missed := club.unsent_writes():
                raise LookupError(f"Add to a case: {missed}")


def main() -> None:
    for mode in SITES:
        run(mode)


if __name__ == "__main__":
    typer.run(run)
