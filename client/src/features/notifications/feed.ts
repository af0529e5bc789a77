/** Which notices the feed keeps, and how it words them. */
import type { Notice } from "../../api/types";
import { count } from "../../lib/wording";
import { markedName } from "../../player/names";
import { PRESETS, presetOf } from "../../settings/presets";

export type FeedItem = Notice & { key: number; at: number };

const MAX_NOTICES = 50;

export function withNotice(feed: FeedItem[], notice: Notice, now: number): FeedItem[] {
  const [last] = feed;
  if (!sentence(notice, undefined) || (last && repeats(last, notice))) return feed;
  // Keep only the latest "your turn" of each game.
  const isStale = ({ type, game_id }: Notice) =>
    type === "your_turn" && game_id === notice.game_id && notice.type === "your_turn";
  const kept = feed.filter((old) => !isStale(old));
  return [{ ...notice, key: (last?.key ?? 0) + 1, at: now }, ...kept].slice(0, MAX_NOTICES);
}

/** Players of a listed game get each notice twice, and "joined" after "created" adds nothing. */
function repeats(last: Notice, next: Notice): boolean {
  if (last.game_id !== next.game_id || last.player !== next.player) return false;
  if (last.type === "created" && next.type === "joined") return true;
  return last.type === next.type && last.word === next.word;
}

export function sentence(notice: Notice, me: string | undefined): string | null {
  const mine = notice.player === me;
  const name = mine ? "You" : notice.name && markedName({ name: notice.name, bot: notice.bot });
  const preset = presetOf({ mode: notice.mode, values: notice.values });
  const game = `${PRESETS[preset].name.toLowerCase()} game`;
  switch (notice.type) {
    case "created":
    case "joined":
    case "left":
      return `${name ?? "Somebody"} ${notice.type} a ${game}`;
    case "started":
      return `A ${game} started`;
    case "cancelled":
      return `A ${game} was cancelled`;
    case "finished":
      return `A ${game} is over`;
    case "match_found":
      return `You have a quick match: a ${game}`;
    case "your_turn":
      return `Your turn in a ${game}`;
    case "word_found":
      return `${name} found ${notice.word?.toUpperCase()} for ${count(notice.points ?? 0, "point")}`;
    case "passed":
      return `${name} passed`;
    case "rematch_offered":
      return `${name} wants to play again`;
    default:
      return null;
  }
}
