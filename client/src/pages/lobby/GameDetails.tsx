import { StandingsList } from "../../game/StandingsList";
import type { ScreenProps } from "../../game/screenProps";
import { nameFor } from "../../game/state";
import { useGame } from "../../game/useGame";
import { tallyText } from "../../results/tallies";
import { People } from "../../room/People";
import { SettingsList } from "../../settings/SettingsList";
import { Loading } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { EnterGameButton } from "./EnterGameButton";
import { progress } from "./progress";

const STATUSES = {
  open: "Waiting for players",
  starting: "Starting",
  active: "Being played",
  finished: "Finished",
  cancelled: "Cancelled",
};

type Props = { id: string; me: string | undefined; onClose: () => void };

/** Everything public about one game, live. */
export function GameDetails({ id, me, onClose }: Props) {
  const { data: game, error } = useGame(id);
  return (
    <Sheet title="About this game" onClose={onClose}>
      {game && <Facts game={game} me={me} />}
      {!game && (error ? <Problem error={error} /> : <Loading />)}
    </Sheet>
  );
}

function Facts({ game, me }: ScreenProps) {
  const { room, words } = game;
  const facts = {
    Id: game.id,
    Status: `${STATUSES[game.status]}${game.practice ? " (practice)" : ""}`,
    Created: new Date(game.created_at).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    }),
    Host: game.host_name,
    Seats: game.settings.max_players,
    "Room code": room.code,
    Round: room.round,
    Turn: game.status === "active" ? nameFor(game, game.turn, me) : null,
    "Planted words left": game.tally ? null : game.remaining,
    "Words found": words.map(({ word }) => word.toUpperCase()).join(", ") || null,
    Result: game.results && progress(game, me),
    Together: game.tally && tallyText(game.tally),
    Seed: game.seed,
  };
  return (
    <>
      <SettingsList game={game} />
      <EnterGameButton game={game} me={me} />
      <dl className="game-details">
        {Object.entries(facts).map(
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
