import { Plural, Trans } from "@lingui/react/macro";
import { useSite } from "../../api/site";
import type { Schema } from "../../api/types";

const BONUS_SIDE = 6;
const BONUS_LENGTH = 9;
const BONUS_POINTS = 2;

/** Where the solver's totals differ from its lists, or from a round on the same board. */
export function Caveats({ board, words }: Pick<Schema<"Solved">, "board" | "words">) {
  const isFamilySite = useSite()?.family;
  const rudeCount = words.filter(({ rude }) => rude).length;
  const hasBonus =
    board.length === BONUS_SIDE &&
    board[0]?.length === BONUS_SIDE &&
    words.some(({ word }) => word.length >= BONUS_LENGTH);
  return (
    <>
      {isFamilySite && (
        <p className="soft small">
          <Trans>This family server leaves out rude words.</Trans>
        </p>
      )}
      {rudeCount > 0 && (
        <p className="soft small">
          <Plural
            value={rudeCount}
            one="That counts # rude word, not listed here."
            other="That counts # rude words, not listed here."
          />
        </p>
      )}
      {hasBonus && (
        <p className="soft small">
          <Trans>
            In a round on a 6×6 board, a word of{" "}
            <Plural value={BONUS_LENGTH} one="# letter" other="# letters" /> or more scores{" "}
            <Plural value={BONUS_POINTS} one="# point" other="# points" /> a letter instead.
          </Trans>
        </p>
      )}
    </>
  );
}
