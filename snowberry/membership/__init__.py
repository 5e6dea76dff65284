"""Who is in which league."""
