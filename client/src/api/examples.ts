/** Games for tests to start from. */
import type { FoundWord, GameView, PlayerRow, Tally } from "./types";

export const A_TO_Z = "abcdefghijklmnopqrstuvwxyz";

export function aRow(id: string, score = 0): PlayerRow {
  return {
    id,
    name: id,
    number: 1,
    score,
    word_count: 0,
    out: false,
    left: false,
    walked_out: false,
    absent: false,
    removed: false,
    bot: false,
    ghost: false,
    deleted: false,
    race_ms: null,
    turns_taken: 0,
    dry_turns: 0,
  };
}

export function aFind(word: string, player: string): FoundWord {
  return { word, player, points: 1, path: [], elapsed_ms: 0, cancelled: false, planted: false };
}

export function aTally(changes: Partial<Tally> = {}): Tally {
  return { counts: "common", found: 0, total: 3, others: 0, min_length: 3, ...changes };
}

export function aGame(changes: Partial<GameView> = {}): GameView {
  return {
    id: "game",
    mode: "classic",
    status: "active",
    seq: 5,
    created_at: 0,
    finished_at: null,
    source: "room",
    group_id: null,
    assignment_id: null,
    live_round: null,
    sealed: false,
    alphabet: A_TO_Z,
    brief: false,
    quick_match: false,
    settings: {
      mode: "classic",
      max_players: 8,
      listed: false,
      size: 4,
      min_length: 3,
      seconds: 180,
      paths: "bent",
      scoring: "unique",
      language: "en",
      custom_board: false,
      custom_words: false,
      show_words: false,
      turns: null,
      min_words: null,
      auto_scoring: false,
      values: "classic",
      exact: false,
      directions: "all",
      clues: false,
      lower_case: false,
      race: false,
      family: false,
    },
    practice: false,
    host: "me",
    host_name: "me",
    players: [aRow("me"), aRow("rival")],
    awaited_count: 0,
    results: null,
    winner: null,
    room: {
      id: "room",
      code: "ABCDE",
      round: 1,
      totals: {},
      people: [],
      awaited: [],
      locked: false,
      series: null,
      removed: false,
      handicaps: {},
      owner: "me",
      member: true,
      closed: false,
    },
    turn: null,
    board: null,
    ms_left: 60_000,
    words: [],
    remaining: null,
    unfound: null,
    seed: null,
    solution: null,
    next_game_id: null,
    daily: null,
    challenge_id: null,
    hint: null,
    veiled: false,
    spoils_daily: null,
    paused: false,
    held: false,
    goal: null,
    par: null,
    clear: null,
    tallies: {},
    tally: null,
    tries: [],
    allowed: [],
    ...changes,
  };
}
