import type { ReactNode } from "react";
import { useIsPastGame } from "../game/navigation";
import { StandingsList } from "../game/StandingsList";
import type { ScreenProps } from "../game/screenProps";
import { isSolo, seatOf } from "../game/state";
import { useTitle } from "../lib/useTitle";
import { count } from "../lib/wording";
import { AfterRound } from "../room/AfterRound";
import { RoomLink } from "../room/RoomLink";
import { useCurrentRound } from "../room/useCurrentRound";
import { RatingNews } from "./RatingNews";
import { ShareBoard } from "./ShareBoard";
import { headline, roundLabel } from "./summary";
import { TallyBar } from "./TallyBar";
import { lengthsDiffer, talliesShown } from "./tallies";
import { WhatNext } from "./WhatNext";
import type { ShownWord } from "./WordLists";
import { WordViewer } from "./WordViewer";
import "./results.css";

type Props = ScreenProps & {
  board: ReactNode;
  /** The word that is drawn on the board. */
  shown: ShownWord | null;
  legend?: string;
  /** Extra results and extra buttons from the mode. */
  news?: ReactNode;
  moreActions?: ReactNode;
  /** The lists of words. */
  children: ReactNode;
};

export function Results({ game, me, board, shown, legend, news, moreActions, children }: Props) {
  useTitle("Results");
  const isPast = useIsPastGame();
  const current = useCurrentRound(game, !isPast);

  return (
    <div className="results">
      <section className="stack results-summary">
        <div className="centred" role="alert">
          <p className="soft">
            {roundLabel(game)}
            {game.practice && game.source !== "challenge" && " · Practice"}
          </p>
          <h1>{headline(game, me)}</h1>
        </div>
        <div className="card stack">
          {(game.players.length > 1 || !isSolo(game)) && <StandingsList game={game} me={me} />}
          {talliesShown(game, me).map((shown, side) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two sides may have one name
            <TallyBar key={side} {...shown} withLength={lengthsDiffer(game)} />
          ))}
          {game.goal && (
            <p className="soft small">
              The team’s goal was {count(game.goal.target, "common word")}
              {lengthsDiffer(game) && ` of ${game.tally?.min_length} letters or more`}, and it found{" "}
              {game.goal.found}.
            </p>
          )}
        </div>
        <AfterRound game={game} current={current} me={me} />
        {game.source === "quick" && seatOf(game, me) && <RatingNews game={game} />}
        {news}
        <WhatNext game={game} current={current} isPast={isPast} me={me} />
        {moreActions}
        <RoomLink game={current} />
      </section>
      <div className="results-review">
        <WordViewer shown={shown} legend={legend}>
          {board}
        </WordViewer>
        <div className="stack results-lists">
          {children}
          <ShareBoard game={game} />
        </div>
      </div>
    </div>
  );
}
