/** Which notices the feed keeps, and how it words them. */
import { plural, select, t } from "@lingui/core/macro";
import type { Notice } from "../../api/types";
import { markedName } from "../../player/names";
import { presetOf } from "../../settings/presets";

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
  const name = notice.name ? markedName({ name: notice.name, bot: notice.bot }) : t`Somebody`;
  const preset = presetOf({ mode: notice.mode, values: notice.values });
  switch (notice.type) {
    case "created":
      return mine
        ? select(preset, {
            sprint: "You created a sprint game",
            search: "You created a word search game",
            other: "You created a classic game",
          })
        : select(preset, {
            sprint: `${name} created a sprint game`,
            search: `${name} created a word search game`,
            other: `${name} created a classic game`,
          });
    case "joined":
      return mine
        ? select(preset, {
            sprint: "You joined a sprint game",
            search: "You joined a word search game",
            other: "You joined a classic game",
          })
        : select(preset, {
            sprint: `${name} joined a sprint game`,
            search: `${name} joined a word search game`,
            other: `${name} joined a classic game`,
          });
    case "left":
      return mine
        ? select(preset, {
            sprint: "You left a sprint game",
            search: "You left a word search game",
            other: "You left a classic game",
          })
        : select(preset, {
            sprint: `${name} left a sprint game`,
            search: `${name} left a word search game`,
            other: `${name} left a classic game`,
          });
    case "started":
      return select(preset, {
        sprint: "A sprint game started",
        search: "A word search game started",
        other: "A classic game started",
      });
    case "cancelled":
      return select(preset, {
        sprint: "A sprint game was cancelled",
        search: "A word search game was cancelled",
        other: "A classic game was cancelled",
      });
    case "finished":
      return select(preset, {
        sprint: "A sprint game is over",
        search: "A word search game is over",
        other: "A classic game is over",
      });
    case "match_found":
      return select(preset, {
        sprint: "You have a quick match: a sprint game",
        search: "You have a quick match: a word search game",
        other: "You have a quick match: a classic game",
      });
    case "your_turn":
      return select(preset, {
        sprint: "Your turn in a sprint game",
        search: "Your turn in a word search game",
        other: "Your turn in a classic game",
      });
    case "word_found": {
      const word = notice.word?.toUpperCase() ?? "";
      const points = notice.points ?? 0;
      return mine
        ? plural(points, {
            one: `You found ${word} for # point`,
            other: `You found ${word} for # points`,
          })
        : plural(points, {
            one: `${name} found ${word} for # point`,
            other: `${name} found ${word} for # points`,
          });
    }
    case "passed":
      return mine ? t`You passed` : t`${name} passed`;
    case "rematch_offered":
      return mine ? t`You want to play again` : t`${name} wants to play again`;
    default:
      return null;
  }
}
