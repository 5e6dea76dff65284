from game import Deal
from game.deals import LAST_MICROSOFT_DEAL
from solver.core.dealing import microsoft_columns


def test_the_compiled_shuffle_deals_what_the_rules_deal():
    for number in (*range(1, 500), *range(LAST_MICROSOFT_DEAL, 0, -4_000_037)):
        assert microsoft_columns(number) == Deal(number, microsoft=True).layout().columns
