/** Games for tests to start from. */
import type { FoundWord, GameView, PlayerRow } from "./types";

export function aRow(id: string, score = 0): PlayerRow {
  return {
    id,
    name: id,
    score,
    word_count: 0,
    out: false,
    left: false,
    walked_out: false,
    bot: false,
    ghost: false,
    deleted: false,
    turns_taken: 0,
    dry_turns: 0,
  };
}

export function aFind(word: string, player: string): FoundWord {
  return { word, player, points: 1, path: [], elapsed_ms: 0, cancelled: false, planted: false };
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
      custom_board: false,
      custom_words: false,
      show_words: false,
      turns: null,
      min_words: null,
      race: false,
      family: false,
    },
    practice: false,
    host: "me",
    host_name: "me",
    players: [aRow("me"), aRow("rival")],
    results: null,
    room: {
      code: "ABCDE",
      round: 1,
      totals: {},
      people: [],
      awaited: [],
      locked: false,
      removed: false,
      handicaps: {},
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
    paused: false,
    goal: null,
    tries: [],
    allowed: [],
    ...changes,
  };
}
