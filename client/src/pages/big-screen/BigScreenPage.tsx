import { t } from "@lingui/core/macro";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { isRefusal } from "../../api/errors";
import type { GameView } from "../../api/types";
import type { ScreenProps } from "../../game/screenProps";
import { isOver } from "../../game/state";
import { storeGame, useGame, useRestOfResults } from "../../game/useGame";
import { useTitle } from "../../lib/useTitle";
import { useWakeLock } from "../../lib/useWakeLock";
import { useMe } from "../../player/session";
import { Closed, isResting, RestingSign } from "../../room/Cancelled";
import { Countdown } from "../../room/Countdown";
import { currentGame } from "../../room/commands";
import { PauseSign } from "../../room/Paused";
import { Loading, RefusedPage } from "../../ui/Notice";
import { Playing } from "./Playing";
import { Reveal } from "./Reveal";
import { ScreenBar } from "./ScreenBar";
import { WaitingRoom } from "./WaitingRoom";
import "./screen.css";
import "./wide.css";
import "./wide-lists.css";

/** Short enough to catch the next round's countdown. */
const NEXT_ROUND_POLL_MS = 1500;

/** Fetched by code, since a signed-out screen is not told of a private room's next game. */
function useCurrentGame(code: string, isWaiting: boolean) {
  return useQuery({
    queryKey: ["room", code],
    queryFn: async () => storeGame(await currentGame(code)),
    // Stop at an expired code: the server limits how many wrong codes one address may try.
    refetchInterval: ({ state }) =>
      isWaiting && !isRefusal(state.error, "not_found") && NEXT_ROUND_POLL_MS,
    refetchIntervalInBackground: true,
    gcTime: 0,
  });
}

/** A room on a projector or a television. */
export function BigScreenPage({ code }: { code: string }) {
  const { data: current, error } = useCurrentGame(code, false);
  if (current) return <RoomScreen code={code.toUpperCase()} first={current.id} />;
  return error ? <RefusedPage error={error} missing={t`No room here`} /> : <Loading />;
}

function RoomScreen({ code, first }: { code: string; first: string }) {
  const me = useMe()?.id;
  const [id, setId] = useState(first);
  const { data: game } = useGame(id);
  const { data: current } = useCurrentGame(code, !!game && isOver(game) && !game.room.closed);
  // The countdown sets a title of its own. Changing this one too restores the room's afterwards.
  useTitle(game?.status === "starting" ? t`Get ready` : t`Room ${code}`);
  useWakeLock(!game?.room.closed);
  if (!game) return <Loading />;

  // Keep showing the results while players gather by themselves, until the host sets up the round.
  const shouldShow = (next: GameView) =>
    next.room.id === game.room.id &&
    next.created_at > game.created_at &&
    (next.status !== "open" || next.held || game.status === "cancelled");
  if (current && shouldShow(current)) setId(current.id);

  if (game.status === "cancelled" && !isResting(game)) return <Closed game={game} />;
  return (
    <div className="screen">
      {game.status === "open" && <WaitingRoom game={game} code={code} />}
      {game.status === "starting" && <Countdown game={game} me={undefined} />}
      {game.status === "active" && !game.paused && <Playing game={game} me={me} />}
      {game.status === "active" && game.paused && (
        <div className="paused">
          <PauseSign game={game} />
        </div>
      )}
      {game.status === "finished" && <Finished key={id} game={game} me={me} />}
      {game.status === "cancelled" && (
        <div className="paused">
          <RestingSign game={game} />
        </div>
      )}
      <ScreenBar game={game} me={me} code={code} onNext={(next) => setId(next.id)} />
    </div>
  );
}

function Finished({ game, me }: ScreenProps) {
  const isIncomplete = useRestOfResults(game);
  // Once shown, it stays while an allowed word's results are fetched.
  const [hasBegun, setHasBegun] = useState(false);
  if (!(isIncomplete || hasBegun)) setHasBegun(true);
  return hasBegun ? <Reveal game={game} me={me} /> : <Loading />;
}
