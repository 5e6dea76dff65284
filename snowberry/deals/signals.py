from django.dispatch import Signal

reservation_asked = Signal()
"""Give True if `position` comes from a deal that is reserved until further notice."""

deal_studied = Signal()
"""`deal` has its verdict and par, or a lower par. Sent after the commit, and maybe twice."""
