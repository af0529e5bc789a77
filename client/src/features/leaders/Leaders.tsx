import { t } from "@lingui/core/macro";
import type { Schema } from "../../api/types";
import { PlayerName } from "../../player/PlayerName";
import { Provisional } from "../../player/Rating";
import "../../game/standings.css";
import "./leaders.css";

type Props = { leaders: Schema<"Leader">[]; me: string | undefined };

export function Leaders({ leaders, me }: Props) {
  return (
    <ol className="leaders" aria-label={t`Leaders`}>
      {leaders.map(({ player, rank, name, value, provisional, bot }) => (
        <li key={player} data-me={player === me || undefined}>
          <span className="standing-rank" data-medal={rank}>
            {rank}
          </span>
          <PlayerName
            person={{ id: player, name, number: null, bot, deleted: false }}
            isMe={player === me}
            linked
          />
          <strong>
            {value}
            {provisional && <Provisional />}
          </strong>
        </li>
      ))}
    </ol>
  );
}
