"""Every parser that is fuzzed."""

from tests.fuzz.boards import BOARDS
from tests.fuzz.lists import LISTS, ROSTER
from tests.fuzz.office import OFFICE
from tests.fuzz.stomp import STOMP

TARGETS = {target.name: target for target in (STOMP, BOARDS, LISTS, ROSTER, OFFICE)}
