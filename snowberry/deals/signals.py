from django.dispatch import Signal

deal_studied = Signal()
"""`deal` has its verdict and par, or a lower par. Sent after the commit, and maybe twice."""
