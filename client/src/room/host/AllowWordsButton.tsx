import { useRef, useState } from "react";
import type { GameView } from "../../api/types";
import { nameFor } from "../../game/state";
import { useRestOfResults } from "../../game/useGame";
import { count } from "../../lib/wording";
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
      <Button onClick={() => setOpen(true)}>That is a word!</Button>
      {isOpen && (
        <Sheet title="That is a word!" onClose={() => setOpen(false)}>
          <p className="soft">
            These were on the board but not in the dictionary. One that you allow counts for all who
            tried it, and cannot be taken back.
          </p>
          <AllowedWords game={game} />
          <Problem error={allowing.error} />
          <ul className="host-tries" aria-label="Refused words" ref={list} tabIndex={-1}>
            {game.tries.map(({ word, players }) => (
              <li key={word}>
                <strong>{word.toUpperCase()}</strong>
                <bdi className="soft">
                  {players.length > 1
                    ? count(players.length, "player")
                    : nameFor(game, players[0], undefined)}
                </bdi>
                <Button
                  aria-label={`Allow ${word.toUpperCase()}`}
                  onClick={() => {
                    list.current?.focus();
                    allowing.mutate(word);
                  }}
                >
                  Allow
                </Button>
              </li>
            ))}
          </ul>
        </Sheet>
      )}
    </>
  );
}
