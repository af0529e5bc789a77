import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { CSSProperties } from "react";
import type { ScreenProps } from "../game/screenProps";
import { isSolo, nameFor } from "../game/state";
import { hue } from "../lib/hues";
import { figure } from "../lib/wording";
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
  if (clear?.left === 0) return t`Board cleared!`;
  if (clear) return plural({ words: clear.left }, { one: "# word short", other: "# words short" });
  const [only] = players;
  if (!only || players.length > 1 || goal || !isSolo(game)) return headline(game, me);
  const name = <bdi>{nameFor(game, only.id, me)}</bdi>;
  const points = only.score;
  const score = figure(points);
  return (
    <span className="outcome-score">
      {only.id === me ? (
        <Trans>
          <span className="spoken-only">You scored</span> <strong>{score}</strong>{" "}
          <Plural value={points} one="point" other="points" />
        </Trans>
      ) : (
        <Trans>
          <span className="outcome-whose">{name} scored</span> <strong>{score}</strong>{" "}
          <Plural value={points} one="point" other="points" />
        </Trans>
      )}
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
