import { useState } from "react";
import type { GameView, Schema } from "../../api/types";
import { ChoosableWord, type WordSelection } from "../../results/WordLists";
import { Button } from "../../ui/Button";

const FIRST_FEW = 4;

const RELATIONS: Record<Schema<"NearMiss">["kind"], string> = {
  ending: "a different ending from",
  letter_more: "a letter more than",
  letter_less: "a letter less than",
  same_tiles: "the same letters as",
};

type Props = WordSelection & { game: GameView; review: Schema<"Review"> };

export function NearMisses({ game, review, ...selection }: Props) {
  const [all, setAll] = useState(false);
  const { best_missed, near_misses } = review;
  const chip = (word: string) => {
    const answer = game.solution?.find((entry) => entry.word === word);
    return answer && <ChoosableWord entry={answer} {...selection} />;
  };
  if (!best_missed) return <p>You missed no common word.</p>;
  return (
    <>
      {near_misses.length === 0 ? (
        <p className="soft">No near misses: no common word was a step from one of yours.</p>
      ) : (
        <ul className="near-misses" aria-label="Near misses">
          {near_misses.slice(0, all ? undefined : FIRST_FEW).map(({ word, near, kind }) => (
            <li key={word}>
              <ul>{chip(word)}</ul>
              <span className="soft">
                {RELATIONS[kind]} <strong>{near.toUpperCase()}</strong>
              </span>
            </li>
          ))}
        </ul>
      )}
      {near_misses.length > FIRST_FEW && (
        <Button aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? "Fewer" : `All ${near_misses.length} near misses`}
        </Button>
      )}
      <div className="row spread best-missed">
        <h3>Best word missed</h3>
        <ul aria-label="Best word missed">{chip(best_missed)}</ul>
      </div>
    </>
  );
}
