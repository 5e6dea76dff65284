"""Signs are what is odd about a win, other than its moves. None of them ever holds it.

Addresses are not compared, since a club shares one.
"""
