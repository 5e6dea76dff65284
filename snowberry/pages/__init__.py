"""The page that holds the client, the account forms' look, and error pages."""
