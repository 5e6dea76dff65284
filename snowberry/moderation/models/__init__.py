from snowberry.moderation.models.cases import Case, Code, Decision, Evidence, Report, Verdict

__all__ = ["Case", "Code", "Decision", "Evidence", "Report", "Verdict"]
