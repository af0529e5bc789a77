import type { CSSProperties } from "react";
import type { ScreenProps } from "../game/screenProps";
import { isSolo, nameFor } from "../game/state";
import { hue } from "../lib/hues";
import { count } from "../lib/wording";
import { Icon } from "../ui/Icon";
import { headline, roundLabel } from "./summary";

const CONFETTI = Array.from({ length: 24 }, (_, piece) => piece);

export function Headline({ game, me }: ScreenProps) {
  const isCleared = game.clear?.left === 0;
  const isWon = game.players.length > 1 && game.winner === me;
  return (
    <div className="centred outcome-headline" role="alert">
      {(isCleared || isWon) && <Confetti />}
      {isCleared && (
        <span className="outcome-medal">
          <Icon name="tick" />
        </span>
      )}
      <p className="soft">{roundLabel(game)}</p>
      <h1>
        <Outcome game={game} me={me} />
      </h1>
    </div>
  );
}

function Outcome({ game, me }: ScreenProps) {
  const { clear, players, goal } = game;
  if (clear) return clear.left === 0 ? "Board cleared!" : `${count(clear.left, "word")} short`;
  const [only] = players;
  if (!only || players.length > 1 || goal || !isSolo(game)) return headline(game, me);
  return (
    <span className="outcome-score">
      <span className={only.id === me ? "spoken-only" : "outcome-whose"}>
        {nameFor(game, only.id, me)} scored
      </span>{" "}
      <strong>{only.score.toLocaleString("en")}</strong> {only.score === 1 ? "point" : "points"}
    </span>
  );
}

function Confetti() {
  return (
    <span className="confetti" aria-hidden="true">
      {CONFETTI.map((piece) => (
        <i
          key={piece}
          style={
            { "--piece": piece, "--lag": (piece * 7) % 11, background: hue(piece) } as CSSProperties
          }
        />
      ))}
    </span>
  );
}
