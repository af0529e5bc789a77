import type { Schema } from "../../../api/types";
import { Announcement } from "../../../game/Announcement";
import { count } from "../../../lib/wording";
import { Icon } from "../../../ui/Icon";
import "../../../game/progress.css";

export function WordsLeft({ clear }: { clear: Schema<"ClearView"> }) {
  const { left, total, bonus, by_length } = clear;
  return (
    <div className="round-counters">
      <div className="clearing-totals">
        <p className="counter" data-main aria-live="polite" aria-atomic="true">
          <strong key={left}>{left}</strong> {left === 1 ? "word" : "words"} left
        </p>
        {bonus > 0 && <p className="tag">{count(bonus, "bonus word")}</p>}
      </div>
      <div className="progress goal">
        <progress aria-label="Common words found" value={total - left} max={total} />
      </div>
      <ul className="clearing-lengths" aria-label="Words left by length">
        {Object.entries(by_length).map(([length, words]) => (
          <li key={length} data-done={words === 0 || undefined}>
            <span>{length} letters</span>
            <span className="spoken-only">: {words} left</span>
            <strong key={words} aria-hidden="true">
              {words || <Icon name="tick" />}
            </strong>
          </li>
        ))}
      </ul>
      <Announcement level={bonus} text="A rare word: that is a bonus!" />
    </div>
  );
}
