import type { ReactNode } from "react";
import { placeName } from "../board/geometry";
import { StandingsList } from "../game/StandingsList";
import type { ScreenProps } from "../game/screen";
import { isSolo, seatOf } from "../game/state";
import { AfterRound } from "../host/AfterRound";
import { linkTo, optionsToReplay } from "../options/options";
import { RatingNews } from "../quick/RatingNews";
import { CopyLink } from "../ui/CopyLink";
import { useTitle } from "../ui/useTitle";
import { count } from "../ui/wording";
import { headline, occasion } from "./summary";
import { WhatNext } from "./WhatNext";
import type { Shown } from "./WordLists";
import "./results.css";

type Props = ScreenProps & {
  board: ReactNode;
  /** The word that is drawn on the board. */
  shown: Shown | null;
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

export function Results({ game, me, board, shown, progress, children }: Props) {
  useTitle("Results");

  return (
    <div className="results">
      <section className="stack results-summary">
        <div className="centred" role="alert">
          <p className="soft">
            {occasion(game)}
            {game.practice && " · Practice"}
          </p>
          <h1>{headline(game, me)}</h1>
        </div>
        <div className="card stack">
          {!isSolo(game) && <StandingsList game={game} me={me} />}
          {progress.total > 0 && <Progress {...progress} />}
        </div>
        <AfterRound game={game} me={me} />
        {game.quick && seatOf(game, me) && <RatingNews game={game} />}
        <WhatNext game={game} me={me} />
      </section>
      <div className="results-review">
        <div className="results-board">
          {board}
          <p className="results-caption" role="status">
            {shown ? (
              <Caption shown={shown} />
            ) : (
              <span className="soft">Choose a word to see where it lies</span>
            )}
          </p>
        </div>
        <div className="stack results-lists">
          {children}
          <section className="card stack">
            <h2>Share this board</h2>
            {!game.settings.custom_board && (
              <p className="results-seed">
                Seed: <strong>{game.seed}</strong>
              </p>
            )}
            <CopyLink label="Link to this board" path={linkTo(optionsToReplay(game))} />
          </section>
        </div>
      </div>
    </div>
  );
}

function Progress({ found, total, noun, besides }: Props["progress"]) {
  return (
    <div className="progress">
      <p>
        <span>
          {found} of {count(total, noun)} found
          {besides.found > 0 && `, and ${count(besides.found, besides.noun)}`}
        </span>
        <strong>{Math.round((100 * found) / total)}%</strong>
      </p>
      <div className="progress-track">
        <div style={{ width: `${(100 * found) / total}%` }} />
      </div>
    </div>
  );
}

function Caption({ shown: { word, path } }: { shown: Shown }) {
  return (
    <>
      <strong>{word.toUpperCase()}</strong>
      <span className="spoken-only">: {path.map(placeName).join("; ")}</span>
    </>
  );
}
