"""What `Question.answer` holds: findings and remarks, which are worded only when shown."""

from typing import Literal

from pydantic import BaseModel

from solver import Verdict
from solver.analysis.mistakes import Fault
from solver.analysis.moments import MomentKind
from solver.analysis.plans import Plan
from solver.analysis.reach import DeadEnd
from solver.analysis.remarks import Remark
from solver.analysis.stretches import Stretch

Needed = int | Literal["lost", "unknown"]


class Hint(BaseModel):
    seq: int
    verdict: Verdict
    move: str | None = None
    remark: Remark | None = None
    is_circling: bool = False


class Moment(BaseModel):
    seq: int
    kind: MomentKind
    line: list[str]
    fault: Fault | None = None
    remark: Remark | None = None


class Review(BaseModel):
    seq: int
    verdict: Verdict
    proved: bool = False
    last_winnable: int | None = None
    better_move: str | None = None
    winning_line: list[str] = []
    losing_seq: int | None = None
    moments: list[Moment] = []
    needed: list[Needed] = []
    summary_remark: Remark | None = None
    dead_end: DeadEnd | None = None
    accuracy: int | None = None
    """As it was at the review. With the next two, it is worked out again by the present par."""
    weight: int = 0
    moves_left: int = 0
    never_lost: bool | None = None
    plan: Plan | None = None
    stretches: list[Stretch] = []
    """As they were found, before they are fitted to the deal's par."""
