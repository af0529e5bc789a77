import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type SyntheticEvent, useRef } from "react";
import type { GameView, Person, Schema } from "../../api/types";
import { Handicap } from "../../game/Handicap";
import { isStaying, isUnderWay, seatOf } from "../../game/state";
import { isServerBot, markedName } from "../../player/names";
import { PlayerName } from "../../player/PlayerName";
import { Choice } from "../../ui/Choice";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Problem } from "../../ui/Problem";
import { useRemovePlayer, useSetHandicap } from "./commands";

/** The people in the room. Each row unfolds to show the host's actions for that person. */
export function Players({ game }: { game: GameView }) {
  const list = useRef<HTMLDivElement>(null);
  const people = game.room.people.filter((one) => !isServerBot(one) && isStaying(game, one.id));
  return (
    <div className="host-players" ref={list} tabIndex={-1}>
      {people.length === 0 && (
        <p className="soft">
          <Trans>Nobody has joined yet.</Trans>
        </p>
      )}
      {people.map((person) => (
        <details key={person.id} className="fold" name="player" onToggle={bringIntoView}>
          <summary>
            <PlayerName person={person} among={game.room.people} isMe={person.id === game.host} />
            <Handicap game={game} player={person.id} />
          </summary>
          <Player game={game} person={person} onRemoved={() => list.current?.focus()} />
        </details>
      ))}
    </div>
  );
}

/** At the foot of a long list, a fold would open out of sight. */
function bringIntoView({ currentTarget: fold }: SyntheticEvent<HTMLDetailsElement>) {
  if (fold.open) fold.scrollIntoView({ block: "nearest" });
}

type PlayerProps = { game: GameView; person: Person; onRemoved: () => void };

function Player({ game, person, onRemoved }: PlayerProps) {
  const { id } = person;
  const setting = useSetHandicap(game.id, id);
  const removing = useRemovePlayer(game.id);
  // Build on the pending request, so that two quick choices do not undo each other.
  const wanted = setting.isPending ? setting.variables : game.room.handicaps[id];
  const handicap: Schema<"NewHandicap"> = wanted ?? {};
  const set = (change: Schema<"NewHandicap">) => setting.mutate({ ...handicap, ...change });

  return (
    <div className="stack">
      {game.status === "open" && game.mode === "classic" ? (
        <>
          <Choice
            legend={t({ message: "Their shortest word", comment: "Of one player" })}
            choices={["", "3", "4", "5", "6"].map((n) => [
              n,
              n || t({ message: "As the room", comment: "The same setting as for everybody else" }),
            ])}
            value={handicap.min_length?.toString()}
            onChange={(n) => set({ min_length: Number(n) || null })}
          />
          <Choice
            legend={t({
              message: "Their words, when others find them too",
              comment: "Of one player",
            })}
            choices={[
              [
                "",
                t({ message: "As the room", comment: "The same setting as for everybody else" }),
              ],
              ["yes", t`Never cancelled`],
            ]}
            value={handicap.keeps_words ? "yes" : ""}
            onChange={(yes) => set({ keeps_words: !!yes })}
          />
        </>
      ) : (
        <p className="soft">
          <Trans>Handicaps are set before a classic round.</Trans>
        </p>
      )}
      {id !== game.host && id !== game.room.owner && (
        <ConfirmButton
          label={t`Remove from the room`}
          icon="leave"
          question={t`Remove ${{ name: markedName(person, game.room.people) }} for good?`}
          warning={
            isUnderWay(game) && seatOf(game, id)
              ? t`They cannot come back. They score nothing in this round, and their words cancel nobody’s.`
              : t({ message: "They cannot come back.", comment: "Of one player" })
          }
          answer={t`Remove`}
          cancelLabel={t({ message: "Let them stay", comment: "Of one player" })}
          onConfirm={() => removing.mutateAsync(id).then(onRemoved, () => {})}
        />
      )}
      <Problem error={setting.error ?? removing.error} />
    </div>
  );
}
