"""Mail: asking for one, wording it, sending it, and the codes that it carries."""
