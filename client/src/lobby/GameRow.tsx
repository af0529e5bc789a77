import type { GameSummary } from "../api/types";
import { seatOf } from "../game/state";
import { MODES } from "../modes/modes";
import { Enter } from "./Enter";
import { progress } from "./progress";

type Props = { game: GameSummary; me: string | undefined; onLookUp: (id: string) => void };

export function GameRow({ game, me, onLookUp }: Props) {
  const mode = MODES[game.mode];
  const [board, clock] = mode.describe(game.settings);
  const host = seatOf(game, game.host ?? undefined);
  return (
    <li className="game-row" data-status={game.status}>
      <button
        type="button"
        className="game-about"
        aria-haspopup="dialog"
        onClick={() => onLookUp(game.id)}
      >
        <span className="game-die" style={{ background: mode.colour }} aria-hidden="true">
          {mode.name[0]}
        </span>
        <strong>
          {mode.name}
          {host && (
            <span className="soft">
              {" "}
              with <bdi>{host.name}</bdi>
            </span>
          )}
        </strong>
        <span className="game-facts soft">
          <span className="game-progress">{progress(game, me)}</span> <span>{board}</span>{" "}
          <span>{clock}</span>
        </span>
      </button>
      <Enter game={game} me={me} />
    </li>
  );
}
