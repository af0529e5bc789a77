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
import { WhatNext } from "./WhatNext";
import type { ShownWord } from "./WordLists";
import { WordViewer } from "./WordViewer";
import "../game/progress.css";
import "./results.css";

type Props = ScreenProps & {
  board: ReactNode;
  /** The word that is drawn on the board. */
  shown: ShownWord | null;
  legend?: string;
  /** Extra results and extra buttons from the mode. */
  news?: ReactNode;
  moreActions?: ReactNode;
  progress: {
    found: number;
    total: number;
    noun: string;
    /** Finds that the percentage leaves out. */
    besides: { found: number; noun: string };
  };
  /** The lists of words. */
  children: ReactNode;
};

export function Results({
  game,
  me,
  board,
  shown,
  legend,
  progress,
  news,
  moreActions,
  children,
}: Props) {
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
          {progress.total > 0 && <Progress {...progress} />}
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

function Progress({ found, total, noun, besides }: Props["progress"]) {
  return (
    <label className="progress">
      <span className="results-tally">
        <span>
          {found} of {count(total, noun)} found
          {besides.found > 0 && `, and ${count(besides.found, besides.noun)}`}
        </span>
        <strong>{Math.round((100 * found) / total)}%</strong>
      </span>
      <progress value={found} max={total} />
    </label>
  );
}
