def finish(job, *subject):
    """Runs every piece of a job, here and now."""
    while job(*subject):
        pass
