"""What `Question.answer` holds: findings and remarks, which are worded only when shown."""

from typing import Literal

from pydantic import BaseModel

from solver import Verdict
from solver.analysis.mistakes import Fault
from solver.analysis.moments import MomentKind
from solver.analysis.reach import DeadEnd
from solver.analysis.remarks import Remark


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
    needed: list[int | Literal["lost", "unknown"]] = []
    summary_remark: Remark | None = None
    dead_end: DeadEnd | None = None
    accuracy: int | None = None
    """As it was at the review. `grades.accuracy_of` gives it as it is now, from the next two."""
    weight: int = 0
    moves_left: int = 0
    never_lost: bool | None = None
