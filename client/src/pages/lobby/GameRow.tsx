import type { GameSummary } from "../../api/types";
import { GameLine } from "../../game/GameLine";
import { MODES } from "../../settings/modes";
import { EnterGameButton } from "./EnterGameButton";
import { progress } from "./progress";

type Props = { game: GameSummary; me: string | undefined; onLookUp: (id: string) => void };

export function GameRow({ game, me, onLookUp }: Props) {
  const [board, clock] = MODES[game.mode].describe(game.settings);
  return (
    <li className="game-row" data-status={game.status}>
      <button
        type="button"
        className="game-about"
        aria-haspopup="dialog"
        onClick={() => onLookUp(game.id)}
      >
        <GameLine game={game} company={game.host_name} progress={progress(game, me)}>
          <span>{board}</span> <span>{clock}</span>
        </GameLine>
      </button>
      <EnterGameButton game={game} me={me} />
    </li>
  );
}
