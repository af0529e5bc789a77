import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { Schema } from "../../api/types";
import { WordChip } from "../../game/WordChip";
import { markedName } from "../../player/names";

/** The best word that anybody found, and the viewer's that few others did. */
export function NotableWords({ results }: { results: Schema<"LiveResults"> }) {
  const { best_word: best, rare_words: rare } = results;
  if (!best) return null;
  const name = markedName(best);
  const others = best.found_by - 1;
  return (
    <div className="card stack live-words">
      <div className="row">
        <h2>
          <Trans>Best word</Trans>
        </h2>
        <ul className="chips" aria-label={t`Best word`}>
          <WordChip word={best.word} points={best.points} />
        </ul>
        <p className="soft small">
          {others > 0 ? (
            <Trans comment="The players who found a word">
              <bdi>{name}</bdi> and <Plural value={others} one="# other" other="# others" />
            </Trans>
          ) : (
            <bdi>{name}</bdi>
          )}
        </p>
      </div>
      {rare.length > 0 && (
        <>
          <h2>
            <Trans>Yours that few others found</Trans>
          </h2>
          <ul className="chips" aria-label={t`Yours that few others found`}>
            {rare.map(({ word, points, found_by }) => (
              <WordChip
                key={word}
                word={word}
                points={points}
                note={
                  found_by === 1
                    ? t`only you found it`
                    : plural(found_by, { one: "found by # player", other: "found by # players" })
                }
              />
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
