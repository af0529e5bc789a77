import type { GameSummary, GameView, PlayerRow } from "../api/types";

/** A whole game, or a summary from a list, which has no words. */
export type ScoredGame = GameSummary &
  Partial<Pick<GameView, "goal" | "solution" | "words">> & {
    room?: Pick<GameView["room"], "people">;
  };

type Standing = PlayerRow & { rank: number; raceMs: number | null };

/** Best first. The server's ranks once there are any, and until then by the scores so far. */
export function standings(game: ScoredGame): Standing[] {
  const { players, results } = game;
  const ranks = new Map(results?.map(({ player, rank }) => [player, rank]));
  const time = ({ raceMs }: Standing) => raceMs ?? Number.MAX_SAFE_INTEGER;
  return players
    .map((row) => {
      const rank = ranks.get(row.id) ?? 1 + players.filter(({ score }) => score > row.score).length;
      return { ...row, rank, raceMs: raceTime(game, row.id) };
    })
    .sort((a, b) => a.rank - b.rank || b.score - a.score || time(a) - time(b));
}

/** The play time in which a player found every planted word of a finished race, if they did. */
function raceTime({ settings, solution, words }: ScoredGame, playerId: string): number | null {
  if (!settings.race || !solution || !words) return null;
  const finds = words.filter(({ player, planted }) => planted && player === playerId);
  const isComplete = finds.length === solution.filter(({ planted }) => planted).length;
  return isComplete ? Math.max(...finds.map(({ elapsed_ms }) => elapsed_ms)) : null;
}

/** Who completed a race before everyone else. */
export function fastestFinisher(rows: Standing[]): Standing | undefined {
  const best = Math.min(...rows.map(({ raceMs }) => raceMs ?? Infinity));
  const fastest = rows.filter(({ raceMs }) => raceMs === best);
  return fastest.length === 1 ? fastest[0] : undefined;
}
