"""What every HTTP route shares: shapes, errors, paging and rates."""
