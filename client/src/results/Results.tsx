import { useState } from "react";
import { Board, type Trail } from "../board/Board";
import { StandingsList } from "../game/StandingsList";
import type { ScreenProps } from "../game/screen";
import { isSolo } from "../game/state";
import { linkTo, optionsToReplay } from "../options/options";
import { CopyLink } from "../ui/CopyLink";
import { useTitle } from "../ui/useTitle";
import { count } from "../ui/wording";
import { harvest, headline } from "./summary";
import { WhatNext } from "./WhatNext";
import { FoundWords, MissedWords, type Shown } from "./WordLists";
import "./results.css";

export function Results({ game, me }: ScreenProps) {
  useTitle("Results");
  const [shown, setShown] = useState<Shown | null>(null);
  const { missed, commonFound, commonTotal } = harvest(game, me);
  const trail: Trail | null = shown && { path: shown.path, look: "numbered" };
  const choice = { shown, onShow: setShown };

  return (
    <div className="results">
      <section className="stack results-summary">
        <div className="centred" role="alert">
          <p className="soft">{isSolo(game) ? "Round over" : `Round ${game.room.round}`}</p>
          <h1>{headline(game, me)}</h1>
        </div>
        <div className="card stack">
          {!isSolo(game) && <StandingsList game={game} me={me} />}
          {commonTotal > 0 && <Progress found={commonFound} total={commonTotal} />}
        </div>
        <WhatNext game={game} me={me} />
      </section>
      <div className="results-review">
        <div className="results-board">
          <Board tiles={game.board ?? []} trail={trail} />
          <p className="results-caption" role="status">
            {shown ? (
              <Caption shown={shown} />
            ) : (
              <span className="soft">Choose a word to see its trail</span>
            )}
          </p>
        </div>
        <div className="stack results-lists">
          <FoundWords game={game} me={me} {...choice} />
          <MissedWords missed={missed} {...choice} />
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

function Progress({ found, total }: { found: number; total: number }) {
  return (
    <div className="progress">
      <p className="row spread">
        <span>
          {found} of {count(total, "common word")} found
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
  const steps = path.map(([row, column]) => `row ${row + 1} column ${column + 1}`);
  return (
    <>
      <strong>{word.toUpperCase()}</strong>
      <span className="spoken-only">: {steps.join(", ")}</span>
    </>
  );
}
