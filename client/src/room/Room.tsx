import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { Link } from "wouter";
import { useGameAction } from "../game/commands";
import { goHome } from "../game/navigation";
import type { ScreenProps } from "../game/screenProps";
import { roundName } from "../game/series";
import { isInRoom, onlyHosts, seatOf } from "../game/state";
import { useFocusFallback } from "../lib/useFocusFallback";
import { useTitle } from "../lib/useTitle";
import { NameForm } from "../player/NameForm";
import { isGuest, useMe } from "../player/session";
import { SettingsList } from "../settings/SettingsList";
import { Button } from "../ui/Button";
import { CopyLink } from "../ui/CopyLink";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { AddBot } from "./Bots";
import { giveUpSeat } from "./commands";
import { groupPath } from "./groupPaths";
import { HostControls } from "./host/HostControls";
import { People } from "./People";
import { invitationPath } from "./paths";
import { RoomCode } from "./RoomCode";
import { RoomLink } from "./RoomLink";
import { ScreenLink } from "./ScreenLink";
import { useOptionsToast } from "./useOptionsToast";
import "./room.css";

/** Where people gather before a round. */
export function Room({ game, me }: ScreenProps) {
  const { code, round, locked, series } = game.room;
  useTitle(code ? t`Room ${code}` : t`Room`);
  const seat = seatOf(game, me);
  const player = useMe();
  useOptionsToast(game, me);
  const welcome = seat && game.host !== me ? t`You are in!` : t`Gather your friends`;

  return (
    <div className="room">
      <h1 className="centred">{round > 1 || series ? roundName(game) : welcome}</h1>
      <div className="stack">
        {/* Guests only: an account's name is also its sign-in, and is changed in Settings. */}
        {isGuest(player) && (seat || game.host === me) && (
          <section className="card">
            <NameForm name={seat?.name ?? player.name} />
          </section>
        )}
        {code && (
          <section className="card stack">
            <div className="row spread">
              <h2>
                <Trans>Room code</Trans>{" "}
                {locked && (
                  <span className="tag">
                    <Trans context="room">locked</Trans>
                  </span>
                )}
              </h2>
              <ScreenLink game={game} me={me} />
            </div>
            <RoomCode code={code} />
            <CopyLink label={t`Invitation link`} path={invitationPath(code)} />
            {game.group_id && (
              <p className="soft small">
                <Trans>
                  Only members of <Link href={groupPath(game.group_id)}>the group</Link> can come
                  in.
                </Trans>
              </p>
            )}
            {round > 1 && <RoomLink game={game} />}
          </section>
        )}
        <section className="card stack room-settings">
          <h2>
            <Trans>This round</Trans>
          </h2>
          <SettingsList game={game} />
          <HostControls game={game} me={me} />
        </section>
      </div>
      <div className="stack">
        <section className="card stack">
          <People game={game} me={me} />
          {game.host === me && <AddBot gameId={game.id} />}
        </section>
        <Actions game={game} me={me} />
      </div>
    </div>
  );
}

function Actions({ game, me }: ScreenProps) {
  const acting = useGameAction(game.id);
  const leaving = useMutation({ mutationFn: () => giveUpSeat(game, me), onSuccess: goHome });
  const isHost = game.host === me;
  const waits = !!seatOf(game, me) && !isHost;
  const focusFallback = useFocusFallback(waits);
  return (
    <div className="stack room-actions">
      <Problem error={acting.error ?? leaving.error} />
      {isHost && game.room.awaited.length > 0 && (
        <p className="soft small centred">
          <Trans comment="“Start” is the button">Start takes everyone in, ready or not.</Trans>
        </p>
      )}
      <div className="field-row">
        {isInRoom(game, me) && (
          <Button onClick={() => leaving.mutate()}>
            {onlyHosts(game, me) ? t`Home` : t({ message: "Leave", comment: "Button" })}
          </Button>
        )}
        {waits ? (
          <p className="room-waiting soft" {...focusFallback}>
            <Trans>Waiting for the host to start…</Trans>
          </p>
        ) : (
          <Button
            look="primary large"
            disabled={acting.isPending}
            onClick={() => acting.mutate(isHost ? "start" : "enter")}
          >
            <Icon name="play" />
            {isHost ? t({ message: "Start", comment: "Button" }) : t`Take a seat`}
          </Button>
        )}
      </div>
    </div>
  );
}
