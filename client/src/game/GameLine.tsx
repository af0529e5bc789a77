import type { ReactNode } from "react";
import type { GameSummary } from "../api/types";
import { presetOfGame } from "../settings/presets";
import "./rows.css";

const NAMES: Partial<Record<GameSummary["source"], string>> = {
  daily_clear: "Daily clear",
  live: "Live",
};

type Props = { game: GameSummary; company: string | null; progress: string; children: ReactNode };

/** A game in a list: its mode, its players and its progress, followed by the children. */
export function GameLine({ game, company, progress, children }: Props) {
  const { name, colour } = presetOfGame(game);
  return (
    <>
      <span className="game-die" style={{ background: colour }} aria-hidden="true">
        {name[0]}
      </span>
      <strong>
        {NAMES[game.source] ?? name}
        {company && (
          <span className="soft">
            {" "}
            with <bdi>{company}</bdi>
          </span>
        )}
      </strong>
      <span className="game-facts soft">
        <span className="game-progress">{progress}</span> {children}
      </span>
    </>
  );
}
