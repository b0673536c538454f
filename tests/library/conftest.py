from contextlib import closing

import pytest

from gridwright.library import open_library


@pytest.fixture
def library():
    with closing(open_library()) as opened:
        yield opened
