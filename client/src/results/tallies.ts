/** Chooses which of the server's tallies a viewer is shown, and puts them into words. */
import { plural, t } from "@lingui/core/macro";
import type { GameView, PlayerRow, Tally } from "../api/types";
import { nameFor } from "../game/state";

type ShownTally = Omit<Tally, "counts"> & { counts: Tally["counts"] | "practice" };

/** `whose` is null in a game with one player. */
export type NamedTally = { whose: string | null; tally: ShownTally };

/** The player whose round the results are about: the viewer, or the one who raced a ghost. */
export function subjectOf(game: GameView, me: string | undefined): PlayerRow | undefined {
  const own = game.players.find(({ id }) => id === me);
  return own ?? (game.tally ? undefined : game.players.find(({ ghost }) => !ghost));
}

export function tallyFor(game: GameView, me: string | undefined): Tally | null {
  return game.tallies[subjectOf(game, me)?.id ?? ""] ?? game.tally;
}

/** In co-op and in a search with turns, a word is found once, for everybody. */
export function isOneList({ mode, settings }: GameView): boolean {
  return mode === "search" ? !settings.race : settings.scoring === "coop";
}

export function talliesShown(game: GameView, me: string | undefined): NamedTally[] {
  if (game.source === "challenge") {
    return game.players.flatMap(({ id }) => {
      const tally = game.tallies[id];
      return tally ? [{ whose: nameFor(game, id, me), tally }] : [];
    });
  }
  const tally = tallyFor(game, me);
  if (!tally) return [];
  const shown = game.source === "practice" ? [practiceWordsTally(game, tally), tally] : [tally];
  return shown.map((each) => ({ whose: whoseTally(game, me), tally: each }));
}

function practiceWordsTally({ solution, remaining }: GameView, { min_length }: Tally): ShownTally {
  const total = solution?.filter(({ planted }) => planted).length ?? 0;
  return { counts: "practice", found: total - (remaining ?? 0), total, others: 0, min_length };
}

function whoseTally(game: GameView, me: string | undefined): string | null {
  if (game.players.length === 1) return null;
  return subjectOf(game, me) && !isOneList(game)
    ? t`You`
    : t({ message: "Together", comment: "Labels what all the players found between them" });
}

/** Whether handicaps gave the players different words to find. */
export function lengthsDiffer({ tallies }: GameView): boolean {
  return new Set(Object.values(tallies).map(({ min_length }) => min_length)).size > 1;
}

/** "3 of 47 common words found, and 1 rarer word". */
export function tallyText(tally: ShownTally, withLength = false): string {
  const { counts, found, total, others, min_length: shortest } = tally;
  if (counts === "practice")
    return t`${found} of ${plural(total, { one: "# practice word", other: "# practice words" })} found`;
  if (counts === "planted") {
    if (withLength)
      return others > 0
        ? t`${found} of ${plural(total, { one: "# planted word", other: "# planted words" })} of ${plural(shortest, { one: "# letter", other: "# letters" })} or more found, and ${plural(others, { one: "# other word", other: "# other words" })}`
        : t`${found} of ${plural(total, { one: "# planted word", other: "# planted words" })} of ${plural(shortest, { one: "# letter", other: "# letters" })} or more found`;
    return others > 0
      ? t`${found} of ${plural(total, { one: "# planted word", other: "# planted words" })} found, and ${plural(others, { one: "# other word", other: "# other words" })}`
      : t`${found} of ${plural(total, { one: "# planted word", other: "# planted words" })} found`;
  }
  if (withLength)
    return others > 0
      ? t`${found} of ${plural(total, { one: "# common word", other: "# common words" })} of ${plural(shortest, { one: "# letter", other: "# letters" })} or more found, and ${plural(others, { one: "# rarer word", other: "# rarer words" })}`
      : t`${found} of ${plural(total, { one: "# common word", other: "# common words" })} of ${plural(shortest, { one: "# letter", other: "# letters" })} or more found`;
  return others > 0
    ? t`${found} of ${plural(total, { one: "# common word", other: "# common words" })} found, and ${plural(others, { one: "# rarer word", other: "# rarer words" })}`
    : t`${found} of ${plural(total, { one: "# common word", other: "# common words" })} found`;
}

/** Rounded, but 0 only for none and 100 only for all. */
export function percentFound({ found, total }: Pick<Tally, "found" | "total">): number {
  if (found === 0) return 0;
  return found === total ? 100 : Math.min(99, Math.max(1, Math.round((100 * found) / total)));
}
