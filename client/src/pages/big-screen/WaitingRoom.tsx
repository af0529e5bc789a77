import { ph, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
        <h1>{locked ? t`The room is locked` : t`Join the game`}</h1>
        {address?.isLocal && (
          <p className="advice">
            <Trans>
              This room opens only on this computer. For phones to join, start the server with{" "}
              <code>--host 0.0.0.0</code>.
            </Trans>
          </p>
        )}
        {address?.isLocal === false && (
          <>
            <QrCode link={address.origin + invitationPath(code)} />
            <p>
              <Trans comment="Between a QR code and the room's code">
                or open <strong>{ph({ site: new URL(address.origin).host })}</strong> and enter
              </Trans>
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
