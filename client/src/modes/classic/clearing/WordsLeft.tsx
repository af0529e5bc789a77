import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { Schema } from "../../../api/types";
import { Announcement } from "../../../game/Announcement";
import { Icon } from "../../../ui/Icon";
import "../../../game/progress.css";

export function WordsLeft({ clear }: { clear: Schema<"ClearView"> }) {
  const { left, total, bonus, by_length } = clear;
  return (
    <div className="round-counters">
      <div className="clearing-totals">
        <p className="counter" data-main aria-live="polite" aria-atomic="true">
          <Trans key={left}>
            <Plural
              value={left}
              one={
                <Trans>
                  <strong>#</strong> word left
                </Trans>
              }
              other={
                <Trans>
                  <strong>#</strong> words left
                </Trans>
              }
            />
          </Trans>
        </p>
        {bonus > 0 && (
          <p className="tag">{plural(bonus, { one: "# bonus word", other: "# bonus words" })}</p>
        )}
      </div>
      <div className="progress goal">
        <progress aria-label={t`Common words found`} value={total - left} max={total} />
      </div>
      <ul className="clearing-lengths" aria-label={t`Words left by length`}>
        {Object.entries(by_length).map(([length, words]) => (
          <li key={length} data-done={words === 0 || undefined}>
            <span>
              {plural({ letters: Number(length) }, { one: "# letter", other: "# letters" })}
            </span>
            <span className="spoken-only">
              : {plural(words, { one: "# left", other: "# left" })}
            </span>
            <strong key={words} aria-hidden="true">
              {words || <Icon name="tick" />}
            </strong>
          </li>
        ))}
      </ul>
      <Announcement level={bonus} text={t`A rare word: that is a bonus!`} />
    </div>
  );
}
