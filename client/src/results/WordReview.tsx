import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { GameView } from "../api/types";
import { useNewGame } from "../game/commands";
import { optionsToReplay } from "../settings/links";
import { newGame } from "../settings/newGame";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { hasSecretBoard } from "./summary";
import type { ShownWord } from "./WordLists";
import { WordViewer } from "./WordViewer";
import "./results.css";

type Props = {
  game: GameView;
  board: ReactNode;
  /** The word that is drawn on the board. */
  shown: ShownWord | null;
  legend?: string;
  /** The mode's own buttons. */
  actions?: ReactNode;
  /** The lists of words. */
  children: ReactNode;
};

/** The board of a finished round, with its lists and the ways to have another go at it. */
export function WordReview({ game, board, shown, legend, actions, children }: Props) {
  const replaying = useNewGame();
  return (
    <div className="results" data-lower-case={game.settings.lower_case || undefined}>
      <div className="results-summary review-actions">
        {!hasSecretBoard(game) && (
          <Button
            disabled={replaying.isPending}
            onClick={() => replaying.mutate(newGame(optionsToReplay(game), "solo"))}
          >
            <Icon name="turn" />
            <Trans>Replay this board</Trans>
          </Button>
        )}
        <Problem error={replaying.error} />
        {actions}
      </div>
      <div className="results-review">
        <WordViewer
          shown={shown}
          legend={legend}
          language={game.settings.language}
          lowerCase={game.settings.lower_case}
        >
          {board}
        </WordViewer>
        <div className="stack results-lists">{children}</div>
      </div>
    </div>
  );
}
