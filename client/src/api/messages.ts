/** What the server says, by its code or cause. English pages show the server's own text instead. */
import { plural, t } from "@lingui/core/macro";
import { figure } from "../lib/wording";
import type { Schema } from "./types";

type Amount = "count" | "days" | "height" | "least" | "letters" | "megabytes" | "most" | "players";
type Values = Record<Amount | "round" | "row" | "seconds" | "size" | "width", number> &
  Record<"character" | "reason" | "text" | "tile" | "word" | "words", string>;

/** The API's schema does not list the codes, so tests/web/test_causes.py checks these. */
const BY_CODE: Record<string, () => string> = {
  invalid_request: () => t`This cannot be used. Check it, and try again.`,
  unauthenticated: () => t`Sign in, or become a guest, to do this.`,
  foreign_origin: () => t`Another site may not act for you here.`,
  wrong_password: () => t`That is not your password.`,
  not_found: () => t`This does not exist, or is not yours to see.`,
  name_taken: () => t`An account has this name. Choose another, or sign in.`,
  not_host: () => t`Only the host can do this.`,
  not_open: () => t`This game is not open.`,
  not_active: () => t`This game is not being played now.`,
  not_finished: () => t`This can be done once the round has finished.`,
  not_a_player: () => t`You are watching this game, not playing in it.`,
  not_your_turn: () => t`It is not your turn.`,
  no_players: () => t`Nobody has joined yet.`,
  has_clock: () => t`This game has a clock, and ends when that runs out.`,
  paused: () => t`The host has paused the game.`,
  locked: () => t`The host has locked this room.`,
  removed: () => t`The host has removed you from this room.`,
  no_hint: () => t`This game has no hints.`,
  no_misses: () => t`You have no missed words to practise. Play a round first.`,
  no_account: () => t`Make an account to do this.`,
  daily_first: () => t`Finish your timed try at that daily board first.`,
  not_leader: () => t`Only the group’s leaders can do this.`,
  not_operator: () => t`Only this site’s operators can do this.`,
  suspended: () => t`This site’s operator has suspended you.`,
  changed_since: () => t`This has been changed again since. Undo that first.`,
  group_only: () => t`With a card, you play only with your own class.`,
  sealed: () => t`The answers are kept back until everybody has finished.`,
  too_large: () => t`This is too large to send.`,
  rate_limited: () => t`Too much is being asked of the server at once. Try again soon.`,
  unavailable: () => t`The server is not available just now. Try again.`,
  server_error: () => t`Something went wrong on the server.`,
};

const BY_CAUSE: Record<Schema<"Cause">, (values: Values) => string> = {
  // Any field.
  missing: () => t`This must be filled in.`,
  not_a_number: () => t`Give a whole number.`,
  too_small: ({ least }) => t`The number must be ${{ least: figure(least) }} or more.`,
  too_big: ({ most }) => t`The number must be ${{ most: figure(most) }} or less.`,
  out_of_range: ({ least, most }) =>
    t`The number must be from ${{ least: figure(least) }} to ${{ most: figure(most) }}.`,
  too_long: ({ most }) =>
    plural(most, { one: "Use # character at most.", other: "Use # characters at most." }),
  length: ({ least, most }) =>
    plural(most, { one: `Use ${least} to # character.`, other: `Use ${least} to # characters.` }),
  too_many_items: ({ most }) =>
    plural(most, {
      one: "The list may have # entry at most.",
      other: "The list may have # entries at most.",
    }),
  hidden_characters: () => t`This holds a hidden character, which cannot be shown.`,
  wait: ({ seconds }) => wait(seconds),

  // Players.
  name_reserved: () => t`This name is reserved, so choose another.`,
  name_unfit: () => t`This name could offend other players, so choose another.`,
  password_easy: () => t`This password is too easy to guess.`,
  wrong_sign_in: () => t`The name or the password is wrong.`,
  wrong_recovery_code: () => t`The name or the recovery code is wrong.`,
  wrong_card: () => t`The code or the pass is wrong. Check your card.`,
  pupil_signed_in: () => t`A pupil is signed in here. Sign out first.`,
  suspended_for: ({ reason }) => t`This site’s operator has suspended you: ${reason}`,
  is_operator: () => t`An operator cannot be suspended. Demote them first.`,
  not_in_game: () => t`That player was not in this game.`,
  not_recorded: () => t`This game is not in that player’s record.`,
  not_traded: () => t`You have not traded a challenge with this player yet.`,
  outside_group: () => t`That player and this game are not of the same class or group.`,

  // Groups.
  wrong_group_code: () => t`No group has this code. Check it with its leader.`,
  group_closed: () => t`This group is not open to new members. Ask its leader.`,
  group_full: ({ most }) =>
    plural(most, {
      one: "A group holds # member at most.",
      other: "A group holds # members at most.",
    }),
  too_many_groups: ({ most }) =>
    plural(most, {
      one: "You are in # group. Leave one first.",
      other: "You are in # groups. Leave one first.",
    }),
  leader_needs_account: () => t`A leader needs an account.`,
  last_leader: () => t`A group needs a leader. Make somebody else one first, or delete the group.`,
  table_hidden: () => t`The group’s leader has hidden its league table.`,
  assignment_closed: () => t`This assignment has closed.`,
  too_many_assignments: ({ most }) =>
    plural(most, {
      one: "# assignment is open. Close one first.",
      other: "# assignments are open. Close one first.",
    }),
  closing_time: ({ days }) =>
    plural(days, {
      one: "Choose a time in the next # day.",
      other: "Choose a time in the next # days.",
    }),

  // Rooms and games.
  wrong_room_code: () => t`No room has this code. Check it with the host.`,
  room_full: () => t`Every seat is taken, or kept for a player of the last round.`,
  room_closed: () => t`This room has closed.`,
  room_moved_on: () => t`This round is over. Ask for the room’s code.`,
  game_for_one: () => t`This is somebody’s game for one.`,
  seat_kept: () => t`One seat is kept for a person.`,
  not_in_room: () => t`That person is not in this room.`,
  not_owner: () => t`Only the room’s owner can do this.`,
  owner_stays: () => t`The room’s owner cannot be removed.`,
  between_rounds: () => t`This can be done only between rounds.`,
  too_few_seats: ({ players }) =>
    plural(players, {
      one: "The room has # player already.",
      other: "The room has # players already.",
    }),
  too_few_rounds: ({ round }) => t`This is round ${round} of the series already.`,
  shared_clock: () => t`Others play this board against the same clock, so it cannot be paused.`,
  not_started: () => t`This game has not started yet.`,
  started: () => t`This game has already started.`,
  game_over: () => t`This game is over.`,
  cancelled: () => t`This game was cancelled.`,
  live_ended: () => t`This round has ended. The next starts soon.`,
  time_up: () => t`Time is up.`,
  passed: () => t`You have passed, so your part in this game is over.`,
  all_found: () => t`You have found every common word.`,
  must_trace: () => t`In this game a word must be traced on the grid.`,
  day_ahead: () => t`That day has not come yet.`,

  // Boards.
  seed_unfit: () => t`The seed is shown to all, and this one is not for a family game.`,
  seed_and_board: () => t`Choose a seed or type a board, but not both.`,
  board_size: ({ least, most, height, width }) =>
    t`A board is ${least}×${least} to ${most}×${most}, and this one is ${height}×${width}.`,
  board_not_square: ({ count }) =>
    plural(count, {
      one: "# tile does not make a square board. Check it, or put a / between the rows.",
      other: "# tiles do not make a square board. Check them, or put a / between the rows.",
    }),
  rows_uneven: ({ width, row, count }) =>
    t`The rows must be equally long. Tiles in row 1: ${width}. In row ${row}: ${count}.`,
  long_tile: ({ tile }) => t`A tile has one or two letters, so “${tile}” cannot be one.`,
  board_without_words: ({ letters }) =>
    plural(letters, {
      one: "This board holds no word of # letter or more.",
      other: "This board holds no word of # letters or more.",
    }),
  too_many_words_asked: ({ most }) =>
    plural(most, {
      one: "With these options a board can be asked for # common word at most.",
      other: "With these options a board can be asked for # common words at most.",
    }),
  no_room: ({ size, words }) => t`A grid of ${size}×${size} has no room for: ${words}.`,

  // Words.
  foreign_letter: ({ character }) => t`The game’s language has no letter “${character}”.`,
  not_a_letter: ({ character }) => t`Use only letters, not “${{ stray: character }}”.`,
  has_space: () => t`Use only letters, with no space.`,
  few_letters: () => t`This has too few letters to be a word.`,
  not_in_dictionary: () => t`This is not a word in the dictionary.`,
  word_too_short: ({ word, letters }) =>
    plural(letters, {
      one: `${word} is shorter than # letter.`,
      other: `${word} is shorter than # letters.`,
    }),
  word_unfit: ({ word }) => t`${word} is not for a family game.`,

  // Lists and their files.
  list_empty: () => t`A list needs at least one word.`,
  list_length: ({ most, count }) =>
    plural(most, {
      one: `A list has 1 to # word, and this one has ${count}.`,
      other: `A list has 1 to # words, and this one has ${count}.`,
    }),
  too_many_lists: ({ most }) =>
    plural(most, {
      one: "You have # list. Delete one to save another.",
      other: "You have # lists. Delete one to save another.",
    }),
  file_kind: () =>
    t`This file cannot be read as plain text, a .docx file or a spreadsheet. Save it as one of those, or paste the list.`,
  file_password: () => t`This file has a password. Save a copy without one.`,
  file_too_large: ({ megabytes }) => t`The file is over the limit of ${megabytes} MB.`,
  file_too_full: () => t`There is too much here to read. Copy only the list into a new file.`,
  upload_slow: () => t`The file took too long to arrive. Try again, or paste the list.`,
  only_headings: () => t`There are only headings, and no words under them.`,
  no_names: () => t`No names were found. Put each pupil on a line of their own.`,

  // Why a line of a list or a roster was left out.
  heading: () => t`This looks like a heading.`,
  prose: () => t`This looks like a sentence, or part of a longer text.`,
  remark: () => t`This looks like a remark on the word above it.`,
  empty_cell: () => t`This row has nothing in the word column.`,
  not_a_name: () => t`This does not look like a pupil’s name.`,

  // What was guessed in reading one.
  maybe_title: () => t`This may be a title.`,
  maybe_words: () =>
    t`What follows was read as its clue. If those are words too, put them on a new line.`,
  one_phrase: () =>
    t`This was read as one phrase. If it is several words, put commas between them.`,
  parted_at_spaces: () => t`The spaces on this line were taken to part words.`,
  parted_at_and: () => t`The last “and” or “&” was taken to part two words.`,
  unknown_language: () => t`Wordtrail does not have this language.`,
  read_as_heading: ({ text }) =>
    t`“${text}” was read as a heading, and not as a word with this meaning.`,
  shortened: ({ text }) => t`The list has “${text}”.`,
  ending: ({ text }) => t`“/${text}” looks like a word’s ending, and was left out.`,
  two_alphabets: () => t`This mixes two alphabets. If the list does not, save it as UTF-8.`,
  both_columns: () =>
    t`Both columns were read as words. Choose one if the other has their meanings.`,
  columns_of_names: () => t`Each column of whole names was read as more pupils.`,
  surname_first: () => t`Each line was read as a surname, and then a first name.`,
  surname_last: () => t`Each line was read as a first name, and then a surname.`,
};

function wait(seconds: number): string {
  if (seconds < 120) {
    return plural(seconds, {
      one: "Too many tries. Try again in # second.",
      other: "Too many tries. Try again in # seconds.",
    });
  }
  const minutes = Math.ceil(seconds / 60);
  return plural(minutes, {
    one: "Too many tries. Try again in # minute.",
    other: "Too many tries. Try again in # minutes.",
  });
}

type Why = Pick<Schema<"Problem">, "cause" | "values">;

/** A newer server may send a cause or a code that these pages do not know. */
export function refusalMessage({ code, ...why }: Why & { code: string }): string {
  return causeMessage(why) ?? BY_CODE[code]?.() ?? t`Something went wrong on the server.`;
}

function causeMessage({ cause, values = {} }: Why): string | undefined {
  const sentence = cause && BY_CAUSE[cause]?.(values as Values);
  if (!sentence) return undefined;
  const { pupil, entry } = values;
  if (pupil) return `${t`Check name number ${{ number: pupil }}.`} ${sentence}`;
  return entry ? `${t`“${entry}” is not a word.`} ${sentence}` : sentence;
}

type Fields = Record<string, unknown>;

/** Rewords an answer's notes and stand-in names in place, so that no page need know of them. */
export function reword(answer: unknown): void {
  if (typeof answer !== "object" || answer === null) return;
  const fields = answer as Fields;
  if (typeof fields.name === "string") fields.name = standIn(fields) ?? fields.name;
  for (const key of fields.cause ? ["note", "reason"] : []) {
    if (fields[key]) fields[key] = causeMessage(fields) ?? fields[key];
  }
  for (const inner of Object.values(fields)) reword(inner);
}

/** What the server calls somebody whose own name it does not give. */
function standIn(person: Fields): string | undefined {
  // No player may take this name.
  if (person.name === "Former player") return t`Former player`;
  // Live's best word does not say who its finder is.
  const id = "found_by" in person ? null : "player" in person ? person.player : person.id;
  if (person.name === "A pupil" && id === null) return t`A pupil`;
  const number = /^Player (\d{3})$/.exec(String(person.name))?.[1];
  if (!number || (id !== null && Number(number) !== standInNumber(String(id)))) return undefined;
  return t({
    message: `Player ${number}`,
    comment: "Stands in for a name that is not fit to show",
  });
}

/** As `shown_name` has it on the server. It tells a stand-in from a player who chose such a name. */
function standInNumber(id: string): number {
  return ([...id].reduce((sum, sign) => sum + sign.charCodeAt(0), 0) % 900) + 100;
}
