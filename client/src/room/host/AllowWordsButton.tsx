import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useRef, useState } from "react";
import type { GameView } from "../../api/types";
import { nameFor } from "../../game/state";
import { useRestOfResults } from "../../game/useGame";
import { playerCount } from "../../lib/wording";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { AllowedWords } from "./AllowedWords";
import { useAllowWord } from "./commands";
import "./host.css";

/** Lets the host count a word that was on the board but not in the dictionary. */
export function AllowWordsButton({ game }: { game: GameView }) {
  const [isOpen, setOpen] = useState(false);
  const allowing = useAllowWord(game.id);
  const list = useRef<HTMLUListElement>(null);
  useRestOfResults(game);
  if (game.tries.length + game.allowed.length === 0) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Trans>That is a word!</Trans>
      </Button>
      {isOpen && (
        <Sheet title={t`That is a word!`} onClose={() => setOpen(false)}>
          <p className="soft">
            <Trans>
              These were on the board but not in the dictionary. One that you allow counts for all
              who tried it, and cannot be taken back.
            </Trans>
          </p>
          <AllowedWords game={game} />
          <Problem error={allowing.error} />
          <ul className="host-tries" aria-label={t`Refused words`} ref={list} tabIndex={-1}>
            {game.tries.map(({ word, players }) => (
              <li key={word}>
                <strong>{word.toUpperCase()}</strong>
                <bdi className="soft">
                  {players.length > 1
                    ? playerCount(players.length)
                    : nameFor(game, players[0], undefined)}
                </bdi>
                <Button
                  aria-label={t`Allow ${{ word: word.toUpperCase() }}`}
                  onClick={() => {
                    list.current?.focus();
                    allowing.mutate(word);
                  }}
                >
                  <Trans comment="Button: count a refused word">Allow</Trans>
                </Button>
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </>
  );
}
