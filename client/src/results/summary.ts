import type { GameSummary, GameView, PlayerRow } from "../api/types";
import { roundName } from "../game/series";
import { type ScoredGame, standings } from "../game/standings";
import { isRoomRound, NAME_LIST, nameFor } from "../game/state";
import { boardDate, count } from "../lib/wording";
import { presetOfGame } from "../settings/presets";

export function bestFirst<T extends { word: string; points: number }>(words: T[]): T[] {
  return [...words].sort(
    (a, b) => b.points - a.points || b.word.length - a.word.length || a.word.localeCompare(b.word),
  );
}

export function ghostOf(game: GameSummary): PlayerRow | undefined {
  return game.players.find(({ ghost }) => ghost);
}

/**
 * True for a daily board, and for challenges and practice rounds, which may reuse one. Such a board
 * cannot be shared or replayed.
 */
export function hasSecretBoard({ source }: GameSummary): boolean {
  return ["daily", "daily_clear", "challenge", "practice"].includes(source);
}

const LABELS: Partial<Record<GameSummary["source"], string>> = {
  assignment: "Assignment",
  challenge: "Challenge",
  quick: "Quick match",
  quick_rematch: "Rematch",
};

export function roundLabel(game: GameView): string {
  if (game.daily)
    return `Daily ${game.clear ? "clear" : "board"} · ${boardDate(game.daily, "medium")}`;
  if (game.source === "live") return "Live";
  const label = isRoomRound(game) ? roundName(game) : LABELS[game.source];
  const isPractice = game.practice && game.source !== "challenge" && !game.assignment_id;
  return `${label ?? presetOfGame(game).name}${isPractice ? " · Practice" : ""}`;
}

export function headline(game: ScoredGame, me: string | undefined): string {
  if (game.goal) {
    const short = game.goal.target - game.goal.found;
    return short > 0 ? `The team was ${count(short, "word")} short` : "The team reached its goal!";
  }
  // A summary has no goal to tell of, and teammates do not beat each other.
  if (game.settings.scoring === "coop") return "Played as a team";
  const rows = standings(game).filter(({ absent }) => !absent);
  const [first, ...others] = rows;
  if (!first) return "Nobody played";
  if (others.length === 0) {
    return `${nameFor(game, first.id, me)} scored ${count(first.score, "point")}`;
  }
  if (game.winner) {
    const name = nameFor(game, game.winner, me);
    const wonOnTime = first.race_ms !== null && first.score === others[0]?.score;
    if (wonOnTime) return `${name} found them all first`;
    return game.winner === me ? "You win!" : `${name} wins`;
  }
  const tied = others.filter(({ rank }) => rank === first.rank);
  if (tied.length === others.length) return "It’s a draw";
  if (tied.length > 2) return `${tied.length + 1} players share the win`;
  // "You" is capitalized, so it must come first.
  const ids = [first, ...tied].map(({ id }) => id).sort((a, b) => +(b === me) - +(a === me));
  return `${NAME_LIST.format(ids.map((id) => nameFor(game, id, me)))} share the win`;
}
