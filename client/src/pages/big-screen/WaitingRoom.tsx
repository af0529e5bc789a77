import { useAddress } from "../../api/site";
import { roundName } from "../../game/series";
import type { Game } from "../../game/state";
import { People } from "../../room/People";
import { invitationPath } from "../../room/paths";
import { RoomCode } from "../../room/RoomCode";
import { SettingsList } from "../../settings/SettingsList";
import { QrCode } from "../../ui/QrCode";

export function WaitingRoom({ game, code }: { game: Game; code: string }) {
  const address = useAddress();
  const { locked } = game.room;
  return (
    <div className="screen-stage screen-waiting-room">
      <section className="screen-join centred">
        <h1>{locked ? "The room is locked" : "Join the game"}</h1>
        {address?.isLocal && (
          <p className="advice">
            This room opens only on this computer. For phones to join, start the server with{" "}
            <code>--host 0.0.0.0</code>.
          </p>
        )}
        {address?.isLocal === false && (
          <>
            <QrCode link={address.origin + invitationPath(code)} />
            <p>
              or open <strong>{new URL(address.origin).host}</strong> and enter
            </p>
          </>
        )}
        <RoomCode code={code} />
      </section>
      <section className="card screen-people">
        <People game={game} me={undefined} playersOnly />
        <div className="row">
          <strong>{roundName(game)}</strong>
          <SettingsList game={game} />
        </div>
      </section>
    </div>
  );
}
