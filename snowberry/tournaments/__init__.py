"""Races with a set time: the site's and a league's."""
