"""In this folder the browser is Firefox."""

import pytest
from page.editor.conftest import edit

from support.browser import launch_firefox, shared_tab

# Named again here, the shared tab is a second one, which opens in this folder's browser.
__all__ = ["edit", "shared_tab"]


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_firefox(playwright) as browser:
        yield browser
