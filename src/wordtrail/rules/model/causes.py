"""A refusal's cause says more than its code, and like the code it never changes.

Each has a message in client/src/api/messages.ts.
"""

from typing import Literal

from typing_extensions import TypeAliasType

from wordtrail.words.grid.causes import WordsCause

_RulesCause = Literal[
    "all_found",
    "assignment_closed",
    "between_rounds",
    "cancelled",
    "closing_time",
    "day_ahead",
    "game_for_one",
    "game_over",
    "group_closed",
    "group_full",
    "is_operator",
    "last_leader",
    "leader_needs_account",
    "length",
    "list_empty",
    "list_length",
    "live_ended",
    "must_trace",
    "name_reserved",
    "name_unfit",
    "not_a_number",
    "not_in_dictionary",
    "not_in_game",
    "not_in_room",
    "not_owner",
    "not_recorded",
    "not_started",
    "not_traded",
    "outside_group",
    "owner_stays",
    "passed",
    "password_easy",
    "pupil_signed_in",
    "room_closed",
    "room_full",
    "room_moved_on",
    "seat_kept",
    "seed_and_board",
    "seed_unfit",
    "shared_clock",
    "started",
    "suspended_for",
    "table_hidden",
    "time_up",
    "too_big",
    "too_few_rounds",
    "too_few_seats",
    "too_many_assignments",
    "too_many_groups",
    "too_many_items",
    "too_many_lists",
    "too_small",
    "upload_slow",
    "wait",
    "word_too_short",
    "word_unfit",
    "wrong_card",
    "wrong_group_code",
    "wrong_recovery_code",
    "wrong_room_code",
    "wrong_sign_in",
]
# Named, so that the API's schema lists them once.
Cause = TypeAliasType("Cause", Literal[WordsCause, _RulesCause])
