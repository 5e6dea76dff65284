"""The moderator's desk through its routes, and wins that are held on given evidence."""

from uuid import UUID

from snowberry.moderation.filing import file_evidence
from snowberry.moderation.models import Code, Evidence
from snowberry.players.models import Player


class Desk:
    def __init__(self, visitor):
        self.moderator = visitor
        Player.objects.filter(pk=visitor.read("me/")["id"]).update(is_moderator=True)

    def queue(self, show="open"):
        return self.moderator.read(f"desk/cases/?show={show}")["results"]

    def case_of(self, win):
        return self.moderator.ok("POST", "desk/cases/", {"game": win["id"]})

    def decide(self, case, verdict):
        return self.moderator.ok("POST", f"desk/cases/{case['id']}/", {"verdict": verdict})

    def undo(self, case):
        return self.moderator.ok("POST", f"desk/decisions/{case['decisions'][-1]['id']}/undo/")


def like_solver(win, percent=100, strength=100):
    about = {"percent": percent, "source": "hint"}
    line = " ".join(win["line"])
    return Evidence(code=Code.LIKE_SOLVER, arguments=about, strength=strength, line=line)


def queue(win, *evidence):
    file_evidence(UUID(win["id"]), evidence)


def hold(win, percent=100):
    file_evidence(UUID(win["id"]), [like_solver(win, percent)], hold=True)
    return win


def report(reporter, player, win=None, reason="Too good"):
    body = {"player": player, "reason": reason} | ({"game": win["id"]} if win else {})
    return reporter.api("POST", "reports/", body)


def board(viewer, date="today"):
    return [row["player"] for row in viewer.read(f"daily/{date}/leaderboard/")["results"]]
