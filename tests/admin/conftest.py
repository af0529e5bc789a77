import pytest

from tests.support.operating import new_operator


@pytest.fixture
def site(site):
    """At the start of a round of Live, near noon."""
    site.clock.skip(86_400 * 1.5 - site.clock() / 1000 % 86_400)
    return site


@pytest.fixture
def operator(site):
    return new_operator(site)
