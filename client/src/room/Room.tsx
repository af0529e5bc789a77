import { goHome, useAct } from "../game/commands";
import type { ScreenProps } from "../game/screen";
import { isInRoom, seatOf } from "../game/state";
import { SettingsList } from "../options/SettingsList";
import { NameForm } from "../player/NameForm";
import { useMe } from "../player/session";
import { CopyLink } from "../ui/CopyLink";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { useTitle } from "../ui/useTitle";
import { AddBot } from "./Bots";
import { invitationPath } from "./Invitation";
import { People } from "./People";
import "./room.css";

/** Where people gather before a round. */
export function Room({ game, me }: ScreenProps) {
  const { code, round } = game.room;
  useTitle(code ? `Room ${code}` : "Room");
  const seat = seatOf(game, me);
  const isGuest = useMe()?.guest;

  return (
    <div className="room">
      <h1 className="centred">{round > 1 ? `Round ${round}` : "Gather your friends"}</h1>
      <div className="stack">
        {code && (
          <section className="card stack">
            <h2>Room code</h2>
            <p className="room-code" role="img" aria-label={`Room code ${[...code].join(" ")}`}>
              {[...code].map((letter, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: letters repeat, and never move
                <span key={index}>{letter}</span>
              ))}
            </p>
            <CopyLink label="Invitation link" path={invitationPath(code)} />
          </section>
        )}
        <section className="card stack room-settings">
          <h2>This round</h2>
          <SettingsList game={game} />
        </section>
      </div>
      <div className="stack">
        <section className="card stack">
          {/* An account signs in by its name, which is not for changing in passing. */}
          {seat && isGuest && <NameForm name={seat.name} />}
          <People game={game} me={me} />
          {game.host === me && <AddBot gameId={game.id} />}
        </section>
        <Actions game={game} me={me} />
      </div>
    </div>
  );
}

function Actions({ game, me }: ScreenProps) {
  const acting = useAct(game.id);
  const isHost = game.host === me;
  const seated = !!seatOf(game, me);
  return (
    <div className="stack room-actions">
      <Problem error={acting.error} />
      <div className="field-row">
        {isInRoom(game, me) && (
          <button
            type="button"
            className="button"
            onClick={() => acting.mutate("leave", { onSuccess: goHome })}
          >
            Leave
          </button>
        )}
        {seated && !isHost ? (
          <p className="room-waiting soft">Waiting for the host to start…</p>
        ) : (
          <button
            type="button"
            className="button primary large"
            disabled={acting.isPending}
            onClick={() => acting.mutate(isHost ? "start" : "join")}
          >
            <Icon name="play" />
            {isHost ? "Start" : "Take a seat"}
          </button>
        )}
      </div>
    </div>
  );
}
