import { select, t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Link } from "wouter";
import type { GameView } from "../../api/types";
import { gamePath } from "../../game/navigation";
import { lastSeat } from "../../game/saved";
import { isMatch, isOver, isRoomRound, isUnderWay, seatOf } from "../../game/state";
import { useGame } from "../../game/useGame";
import { useTurnAlert } from "../../game/useTurnAlert";
import { boardDate } from "../../lib/wording";
import { useMe } from "../../player/session";
import { presetOf } from "../../settings/presets";
import "./start.css";

/** Shown while the player still has a seat in a game that is not over. */
export function ResumeGameLink({ gameId }: { gameId: string }) {
  const { data: game, error } = useGame(gameId);
  const me = useMe();
  const isMyTurn = useTurnAlert(game, me?.id);
  const gone = game ? isOver(game) : !!error;

  useEffect(() => {
    if (gone) lastSeat.set(null);
  }, [gone]);

  const seat = game && seatOf(game, me?.id);
  if (gone || !seat || seat.left) return null;
  return (
    <Link href={gamePath(game)} className={`button ${isMyTurn ? "primary" : "resume-game"}`}>
      {isMyTurn && `${t`Your turn!`} `}
      {wayBack(game)}
    </Link>
  );
}

function wayBack(game: GameView): string {
  if (game.source === "daily") return t`Back to your daily board`;
  if (game.daily)
    return t({
      message: `Back to your clear of ${{ date: boardDate(game.daily, "medium") }}`,
      comment: "A clear is a try at finding every common word of a day’s board",
    });
  if (game.source === "challenge") return t`Back to your challenge`;
  if (game.source === "practice") return t`Back to your practice round`;
  if (isMatch(game)) return t`Back to your match`;
  const preset = presetOf({ mode: game.mode, values: game.settings.values });
  const code = isRoomRound(game) && game.room.code;
  if (!code) {
    return select(preset, {
      sprint: "Back to your Sprint round",
      search: "Back to your Word search round",
      other: "Back to your Classic round",
    });
  }
  if (!isUnderWay(game)) return t`Back to your room ${code}`;
  return select(preset, {
    sprint: `Back to your Sprint round in room ${code}`,
    search: `Back to your Word search round in room ${code}`,
    other: `Back to your Classic round in room ${code}`,
  });
}
