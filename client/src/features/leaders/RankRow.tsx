import type { ReactNode } from "react";
import { PlayerName } from "../../player/PlayerName";
import { useMe } from "../../player/session";
import "../../game/standings.css";
import "./leaders.css";

type Props = {
  row: { player: string; rank: number; name: string; bot: boolean };
  /** What the player is ranked by. */
  children: ReactNode;
};

/** A row of a leaderboard or of a league table. */
export function RankRow({ row: { player, rank, name, bot }, children }: Props) {
  const isMe = player === useMe()?.id;
  return (
    <li data-me={isMe || undefined}>
      <span className="standing-rank" data-medal={rank}>
        {rank}
      </span>
      <PlayerName
        person={{ id: player, name, number: null, bot, deleted: false }}
        isMe={isMe}
        linked
      />
      {children}
    </li>
  );
}
