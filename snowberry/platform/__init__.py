"""What every app shares: the parts of routes, sockets, jobs, SQL and admin pages."""
