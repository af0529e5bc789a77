import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Schema } from "../../api/types";
import { figure } from "../../lib/wording";
import { FirstFew } from "../../ui/FirstFew";
import { exactTime } from "./wording";

export function TimedWords({
  evidence: { words, spoils_daily },
}: {
  evidence: Schema<"Evidence">;
}) {
  if (!words)
    return (
      <p className="soft">
        <Trans>The words show once nobody can still play this board.</Trans>
      </p>
    );
  if (words.length === 0)
    return (
      <p className="soft">
        <Trans>They found no word.</Trans>
      </p>
    );
  if (!spoils_daily) return <Words words={words} />;
  return (
    <details className="fold">
      <summary>
        <Trans>Show the words, and spoil today’s daily board</Trans>
      </summary>
      <div className="stack">
        <Words words={words} />
      </div>
    </details>
  );
}

function Words({ words }: { words: Schema<"TimedWord">[] }) {
  const uncommon = words.filter(({ common }) => !common).length;
  const total = words.length;
  return (
    <FirstFew
      items={words}
      few={12}
      allLabel={plural({ words: total }, { one: "Show all # word", other: "Show all # words" })}
    >
      {(shown) => (
        <>
          <ol className="admin-words" aria-label={t`Words and times`}>
            {shown.map(({ word, elapsed_ms, common }) => (
              <li key={word}>
                <span className="soft">{exactTime(elapsed_ms)}</span>{" "}
                <span>
                  {word.toUpperCase()}
                  {!common && "*"}
                </span>
              </li>
            ))}
          </ol>
          <p className="soft small">
            <Trans>Times are from the board’s showing.</Trans>
            {uncommon > 0 && (
              <>
                <br />*{" "}
                {t`Not common: ${{ uncommon: figure(uncommon) }} of ${plural(total, { one: "# words", other: "# words" })}.`}
              </>
            )}
          </p>
        </>
      )}
    </FirstFew>
  );
}
