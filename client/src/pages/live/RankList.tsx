import { ph } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { figure } from "../../lib/wording";
import { PlayerName } from "../../player/PlayerName";
import type { Row } from "./ranking";

export function RankList({ label, rows }: { label: string; rows: Row[] }) {
  return (
    <ol className="rank-list" aria-label={label}>
      {rows.map(({ rank, player, name, score: points, bot, me }, at) => (
        // A pupil has no id here.
        <li key={player ?? at} data-me={me || undefined}>
          <span className="rank-list-rank">{figure(rank)}</span>
          <PlayerName
            person={{ id: player ?? "", name, bot, number: null, deleted: false }}
            isMe={me}
          />
          <strong>
            <Trans>
              {ph({ score: figure(points) })}
              <span className="spoken-only">
                {" "}
                <Plural value={points} one="point" other="points" />
              </span>
            </Trans>
          </strong>
        </li>
      ))}
    </ol>
  );
}
