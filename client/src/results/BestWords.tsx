import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { ScreenProps } from "../game/screenProps";
import { seatOf, wordsOf } from "../game/state";
import { WordChip } from "../game/WordChip";
import { missedWords } from "./missed";
import { openResultsPage } from "./pages";
import { bestFirst } from "./summary";
import type { ShownWord } from "./WordLists";

type Props = ScreenProps & {
  /** The viewer may still clear this board, so only their own words show. */
  hidesAnswers?: boolean;
  /** Draws a small board with a word on it. */
  draw?: (word: ShownWord | undefined) => ReactNode;
  onShow: (word: ShownWord) => void;
};

/** The best word found and the best one missed. Choosing either opens it in the review. */
export function BestWords({ game, me, hidesAnswers, draw, onShow }: Props) {
  const played = !!seatOf(game, me);
  if (hidesAnswers && !played) return null;
  const [best] = bestFirst(played ? wordsOf(game, me) : game.words);
  // As in the review, a planted word comes first, and in Classic that is a practice word.
  const allMissed = missedWords(game, me);
  const missed =
    allMissed.find(({ planted }) => planted) ??
    allMissed.find(({ grade }) => game.mode === "classic" && grade === "common");

  function entry(label: string, word: ShownWord | undefined, none: string) {
    return (
      <div>
        <h2 className="soft">{label}</h2>
        {word ? (
          <ul aria-label={label}>
            <WordChip
              word={word.word}
              points={word.points}
              cancelled={word.cancelled}
              colour={word === best && !word.cancelled ? "var(--hue-0)" : undefined}
              onChoose={() => {
                onShow(word);
                openResultsPage("review");
              }}
            />
          </ul>
        ) : (
          <p>{none}</p>
        )}
      </div>
    );
  }

  function secondEntry() {
    if (hidesAnswers)
      return entry(
        t`Best word missed`,
        undefined,
        t({
          message: "Hidden until you clear it",
          comment: "Until you find every common word on the board",
        }),
      );
    if (game.clear?.left === 0)
      return entry(
        t`Bonus`,
        undefined,
        plural({ words: game.clear.bonus }, { one: "# rarer word", other: "# rarer words" }),
      );
    const none = game.mode === "search" ? t`No planted word` : t`No common word`;
    return entry(t`Best word missed`, missed, none);
  }

  return (
    <div className="card best-words">
      {draw && (
        <div className="best-words-board" aria-hidden="true">
          {draw(best ?? (hidesAnswers ? undefined : missed))}
        </div>
      )}
      {entry(
        played ? t`Your best word` : t`Best word`,
        best,
        t({ message: "None this time", comment: "No word" }),
      )}
      {secondEntry()}
    </div>
  );
}
