import { figure } from "../../lib/wording";
import { PlayerName } from "../../player/PlayerName";
import type { Row } from "./ranking";

export function RankList({ label, rows }: { label: string; rows: Row[] }) {
  return (
    <ol className="rank-list" aria-label={label}>
      {rows.map(({ rank, player, name, score, bot, me }, at) => (
        // A pupil has no id here.
        <li key={player ?? at} data-me={me || undefined}>
          <span className="rank-list-rank">{figure(rank)}</span>
          <PlayerName
            person={{ id: player ?? "", name, bot, number: null, deleted: false }}
            isMe={me}
          />
          <strong>
            {figure(score)}
            <span className="spoken-only"> points</span>
          </strong>
        </li>
      ))}
    </ol>
  );
}
