import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { GameSummary } from "../api/types";
import { languageTags } from "../settings/boardLanguage";
import { presetOfGame } from "../settings/presets";
import "./rows.css";

const NAMES: Partial<Record<GameSummary["source"], string>> = {
  daily_clear: t`Daily clear`,
  live: t({ message: "Live", context: "game mode" }),
};

type Props = { game: GameSummary; company: string | null; progress: string; children: ReactNode };

/** A game in a list: its mode, its players and its progress, followed by the children. */
export function GameLine({ game, company, progress, children }: Props) {
  const { name, colour } = presetOfGame(game);
  const players = <bdi>{company}</bdi>;
  return (
    <>
      <span className="game-die" style={{ background: colour }} aria-hidden="true">
        {name[0]}
      </span>
      <strong>
        {[NAMES[game.source] ?? name, ...languageTags(game.settings)].join(" · ")}
        {company && (
          <span className="soft">
            {" "}
            <Trans comment="Follows a game’s name: Classic with Ana and Ben">with {players}</Trans>
          </span>
        )}
      </strong>
      <span className="game-facts soft">
        <span className="game-progress">{progress}</span> {children}
      </span>
    </>
  );
}
