import { plural, t } from "@lingui/core/macro";
import type { GameSummary, GameView, PlayerRow } from "../api/types";
import { roundName } from "../game/series";
import { type ScoredGame, standings } from "../game/standings";
import { isRoomRound, nameFor } from "../game/state";
import { boardDate, listOf } from "../lib/wording";
import { languageTags } from "../settings/boardLanguage";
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
  assignment: t`Assignment`,
  challenge: t({ message: "Challenge", comment: "Noun" }),
  quick: t`Quick match`,
  quick_rematch: t`Rematch`,
};

export function roundLabel(game: GameView): string {
  return [kindOfRound(game), ...languageTags(game.settings)].join(" · ");
}

function kindOfRound(game: GameView): string {
  if (game.daily)
    return `${game.clear ? t`Daily clear` : t`Daily board`} · ${boardDate(game.daily, "medium")}`;
  if (game.source === "live") return t({ message: "Live", context: "game mode" });
  const label = isRoomRound(game) ? roundName(game) : LABELS[game.source];
  const isPractice = game.practice && game.source !== "challenge" && !game.assignment_id;
  const name = label ?? presetOfGame(game).name;
  return isPractice
    ? `${name} · ${t({ message: "Practice", comment: "Noun: a round that does not count" })}`
    : name;
}

export function headline(game: ScoredGame, me: string | undefined): string {
  if (game.goal) {
    const words = game.goal.target - game.goal.found;
    return words > 0
      ? t`The team was ${plural(words, { one: "# word", other: "# words" })} short`
      : t`The team reached its goal!`;
  }
  // A summary has no goal to tell of, and teammates do not beat each other.
  if (game.settings.scoring === "coop") return t`Played as a team`;
  const rows = standings(game).filter(({ absent }) => !absent);
  const [first, ...others] = rows;
  if (!first) return t`Nobody played`;
  if (others.length === 0) {
    const [name, points] = [nameFor(game, first.id, me), first.score];
    return first.id === me
      ? t`You scored ${plural(points, { one: "# point", other: "# points" })}`
      : t`${name} scored ${plural(points, { one: "# point", other: "# points" })}`;
  }
  if (game.winner) {
    const name = nameFor(game, game.winner, me);
    const wonOnTime = first.race_ms !== null && first.score === others[0]?.score;
    if (game.winner === me) return wonOnTime ? t`You found them all first` : t`You win!`;
    return wonOnTime ? t`${name} found them all first` : t`${name} wins`;
  }
  const tied = others.filter(({ rank }) => rank === first.rank);
  if (tied.length === others.length) return t`It’s a draw`;
  const players = tied.length + 1;
  if (players > 3)
    return plural(players, { one: "# player shares the win", other: "# players share the win" });
  const names = [first, ...tied]
    .filter(({ id }) => id !== me)
    .map(({ id }) => nameFor(game, id, me));
  if (names.length === players) return t`${{ names: listOf(names) }} share the win`;
  const [name = "", otherName] = names;
  return otherName
    ? t`You, ${name} and ${otherName} share the win`
    : t`You and ${name} share the win`;
}
