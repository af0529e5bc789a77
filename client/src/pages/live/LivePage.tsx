import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { type Live, useLive } from "../../features/live/useLive";
import { lastMode } from "../../game/saved";
import { isUnderWay } from "../../game/state";
import { useGame } from "../../game/useGame";
import { useScrollToTop } from "../../lib/useScrollToTop";
import { useTitle } from "../../lib/useTitle";
import { useWakeLock } from "../../lib/useWakeLock";
import { useMe } from "../../player/session";
import { useStrayTapGuard } from "../../room/useStrayTapGuard";
import { useLinkedLanguage } from "../../settings/boardLanguage";
import { Loading, NotLoaded } from "../../ui/Notice";
import { LiveResults } from "./LiveResults";
import { LiveRound } from "./LiveRound";
import { useSeat } from "./useSeat";
import "./live.css";

/** Every round of Live has this one address. The shared clock decides the screen. */
export function LivePage() {
  const me = useMe();
  const [language] = useLinkedLanguage();
  const { data: live, error } = useLive(language);
  if (!live && error) return <NotLoaded reason={error.message} />;
  if (!live || me === undefined) return <Loading />;
  return <Rounds key={language} live={live} me={me?.id} />;
}

function Rounds({ live, me }: { live: Live; me: string | undefined }) {
  useTitle(t({ message: "Live", context: "game mode" }));
  const seat = useSeat(live, me);
  const { data: game, error } = useGame(seat.gameId ?? "", !!seat.gameId);
  const isOn = live.phase === "playing";
  const isPlaying = isOn && !!game && isUnderWay(game);
  useWakeLock(isOn ? !!game : seat.isStaying);
  useStrayTapGuard(!isPlaying);
  useEffect(() => lastMode.set("classic"), []);

  useScrollToTop(isPlaying);

  if (isPlaying) return <LiveRound key={game.id} game={game} me={me} />;
  if (isOn && !game && error) return <NotLoaded reason={error.message} />;
  if (isOn && !game && (seat.gameId || seat.isJoining)) return <Loading />;
  const needsTap = isOn ? !game : !seat.isStaying;
  return (
    <LiveResults
      live={live}
      game={game}
      onPlay={needsTap ? seat.play : undefined}
      error={isOn && needsTap ? seat.error : null}
    />
  );
}
