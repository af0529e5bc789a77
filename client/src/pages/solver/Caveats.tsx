import { useSite } from "../../api/site";
import type { Schema } from "../../api/types";
import { count } from "../../lib/wording";

const BONUS_SIDE = 6;
const BONUS_LENGTH = 9;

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
      {isFamilySite && <p className="soft small">This family server leaves out rude words.</p>}
      {rudeCount > 0 && (
        <p className="soft small">That counts {count(rudeCount, "rude word")}, not listed here.</p>
      )}
      {hasBonus && (
        <p className="soft small">
          In a round on a 6×6 board, a word of {BONUS_LENGTH} letters or more scores 2 points a
          letter instead.
        </p>
      )}
    </>
  );
}
