import type { GameView } from "../../api/types";
import { Board } from "../../board/Board";
import type { Path } from "../../board/geometry";
import { capsulesOf } from "../../modes/search/Capsules";
import { Grid } from "../../modes/search/Grid";

/** The board of either game, with one word on it. */
export function GameBoard({ game, path }: { game: GameView; path?: Path }) {
  const tiles = game.board ?? [];
  if (game.mode === "classic") {
    return <Board tiles={tiles} trail={path && { path, look: "numbered" }} />;
  }
  // A race's finds are secret, even when one of the racers has signed this screen in.
  const isSecret = game.settings.race && game.status !== "finished";
  return (
    <Grid
      tiles={tiles}
      capsules={isSecret ? [] : capsulesOf(game)}
      chosen={path}
      lowerCase={game.settings.lower_case}
    />
  );
}
