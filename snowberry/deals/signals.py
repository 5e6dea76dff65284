from django.dispatch import Signal

deal_studied = Signal()
"""`deal` has its verdict and par. Sent after the commit, and again if a worker dies meanwhile."""
