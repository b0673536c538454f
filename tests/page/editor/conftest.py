import pytest

from support.setting import Setter


@pytest.fixture
def edit(server, tab):
    """Opens the editor at a query, such as kind=kenken&rows=3."""
    return lambda query="": Setter.open(tab, server, query)
