import { t } from "@lingui/core/macro";
import { StandingsList } from "../../game/StandingsList";
import type { ScreenProps } from "../../game/screenProps";
import { nameFor } from "../../game/state";
import { useGame } from "../../game/useGame";
import { dateAndTime } from "../../lib/wording";
import { tallyText } from "../../results/tallies";
import { People } from "../../room/People";
import { SettingsList } from "../../settings/SettingsList";
import { Loading } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { EnterGameButton } from "./EnterGameButton";
import { progress } from "./progress";

const STATUSES = {
  open: t`Waiting for players`,
  starting: t({ message: "Starting", comment: "A game's status" }),
  active: t`Being played`,
  finished: t({ message: "Finished", context: "state of a game" }),
  cancelled: t({ message: "Cancelled", context: "state of a game" }),
};

type Props = { id: string; me: string | undefined; onClose: () => void };

/** Everything public about one game, live. */
export function GameDetails({ id, me, onClose }: Props) {
  const { data: game, error } = useGame(id);
  return (
    <Sheet title={t`About this game`} onClose={onClose}>
      {game && <Facts game={game} me={me} />}
      {!game && (error ? <Problem error={error} /> : <Loading />)}
    </Sheet>
  );
}

function Facts({ game, me }: ScreenProps) {
  const { room, words } = game;
  const status = STATUSES[game.status];
  const facts = [
    [t`Id`, game.id],
    [t`Status`, game.practice ? t`${status} (practice)` : status],
    [
      t({ message: "Created", comment: "Before a game's date and time" }),
      dateAndTime(game.created_at, { dateStyle: "medium", timeStyle: "short" }),
    ],
    [t({ message: "Host", context: "person" }), game.host_name],
    [t`Seats`, game.settings.max_players],
    [t`Room code`, room.code],
    [t({ message: "Round", context: "of a game" }), room.round],
    [
      t({ message: "Turn", context: "whose turn it is" }),
      game.status === "active" ? nameFor(game, game.turn, me) : null,
    ],
    [t`Planted words left`, game.tally ? null : game.remaining],
    [t`Words found`, words.map(({ word }) => word.toUpperCase()).join(", ") || null],
    [t`Result`, game.results && progress(game, me)],
    [
      t({ message: "Together", comment: "Before what all the players found between them" }),
      game.tally && tallyText(game.tally),
    ],
    [t`Seed`, game.seed],
  ] as const;
  return (
    <>
      <SettingsList game={game} />
      <EnterGameButton game={game} me={me} />
      <dl className="game-details">
        {facts.map(
          ([name, value]) =>
            (value ?? null) !== null && (
              <div key={name}>
                <dt className="soft">{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {game.board ? <StandingsList game={game} me={me} /> : <People game={game} me={me} />}
    </>
  );
}
