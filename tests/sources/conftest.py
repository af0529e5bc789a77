import pytest


@pytest.fixture
def site(site):
    """At noon, so that no test runs over midnight by accident."""
    site.clock.skip(86_400 * 1.5 - site.clock() / 1000 % 86_400)
    return site
