from snowberry.moderation.models.cases import Case, Code, Decision, Evidence, Report, Verdict
from snowberry.moderation.models.lines import Ending, IndexPage, KnownLine, Origin, SharedBrowser

__all__ = [
    "Case",
    "Code",
    "Decision",
    "Ending",
    "Evidence",
    "IndexPage",
    "KnownLine",
    "Origin",
    "Report",
    "SharedBrowser",
    "Verdict",
]
