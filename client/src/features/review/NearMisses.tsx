import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import type { GameView, Schema } from "../../api/types";
import { ChoosableWord, type WordSelection } from "../../results/WordLists";
import { Button } from "../../ui/Button";

const FIRST_FEW = 4;

const RELATIONS: Record<Schema<"NearMiss">["kind"], (word: string) => ReactNode> = {
  ending: (word) => (
    <Trans>
      a different ending from <strong>{word}</strong>
    </Trans>
  ),
  letter_more: (word) => (
    <Trans>
      a letter more than <strong>{word}</strong>
    </Trans>
  ),
  letter_less: (word) => (
    <Trans>
      a letter less than <strong>{word}</strong>
    </Trans>
  ),
  same_tiles: (word) => (
    <Trans>
      the same letters as <strong>{word}</strong>
    </Trans>
  ),
};

type Props = WordSelection & { game: GameView; review: Schema<"Review"> };

export function NearMisses({ game, review, ...selection }: Props) {
  const [all, setAll] = useState(false);
  const { best_missed, near_misses } = review;
  const total = near_misses.length;
  const chip = (word: string) => {
    const answer = game.solution?.find((entry) => entry.word === word);
    return answer && <ChoosableWord entry={answer} {...selection} />;
  };
  if (!best_missed)
    return (
      <p>
        <Trans>You missed no common word.</Trans>
      </p>
    );
  return (
    <>
      {near_misses.length === 0 ? (
        <p className="soft">
          <Trans>No near misses: no common word was a step from one of yours.</Trans>
        </p>
      ) : (
        <ul className="near-misses" aria-label={t`Near misses`}>
          {near_misses.slice(0, all ? undefined : FIRST_FEW).map(({ word, near, kind }) => (
            <li key={word}>
              <ul>{chip(word)}</ul>
              <span className="soft">{RELATIONS[kind](near.toUpperCase())}</span>
            </li>
          ))}
        </ul>
      )}
      {near_misses.length > FIRST_FEW && (
        <Button aria-expanded={all} onClick={() => setAll(!all)}>
          {all
            ? t({ message: "Fewer", comment: "Shows fewer near misses" })
            : plural(total, { one: "All # near miss", other: "All # near misses" })}
        </Button>
      )}
      <div className="row spread best-missed">
        <h3>
          <Trans>Best word missed</Trans>
        </h3>
        <ul aria-label={t`Best word missed`}>{chip(best_missed)}</ul>
      </div>
    </>
  );
}
