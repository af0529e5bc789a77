import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { bestFirst } from "../../results/summary";
import { WordGroup, type WordSelection } from "../../results/WordLists";
import type { Side } from "./sides";
import "./challenge.css";

/** What only one side found, beside what only the other did, above what both did. */
export function SideBySide({ sides, ...selection }: WordSelection & { sides: [Side, Side] }) {
  const [left, right] = sides;
  const wordsBy = (side: Side, shared: boolean) => {
    const others = new Set((side === left ? right : left).words.map(({ word }) => word));
    return bestFirst(side.words.filter(({ word }) => others.has(word) === shared));
  };
  return (
    <section className="card results-words">
      <h2>
        <Trans>Side by side</Trans>
      </h2>
      <div className="side-by-side">
        {sides.map((side) => {
          const label = side.isMe ? t`Only you` : t`Only ${{ name: side.name }}`;
          return (
            <WordGroup
              key={side === left ? "left" : "right"}
              label={label}
              title={<span>{label}</span>}
              words={wordsBy(side, false)}
              colour={side.colour}
              startsOpen
              {...selection}
            />
          );
        })}
      </div>
      <WordGroup
        label={t({ message: "Both", comment: "The words that both players found" })}
        words={wordsBy(left, true)}
        startsOpen
        {...selection}
      />
    </section>
  );
}
