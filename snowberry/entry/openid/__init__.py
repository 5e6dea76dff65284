"""Signing in through the OpenID Connect provider of a company or a club."""
