from django.dispatch import Signal

lines_given = Signal()
"""Someone was given the solver's `lines` on `deal`, each as text and whole from the deal's start.

`origin` is `hint`, `review` or `analysis`. The deal of a typed position may be unsaved.
"""
