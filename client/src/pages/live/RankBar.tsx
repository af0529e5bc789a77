import { plural, t } from "@lingui/core/macro";
import { type Live, useLastLive } from "../../features/live/useLive";
import { Meter } from "../../game/Meter";
import { ordinal } from "../../lib/wording";
import { placeAmong } from "./ranking";

/** The player's rank, the next place to aim for, and how much of the field is behind them. */
export function RankBar({ language }: { language: string }) {
  const live = useLastLive(language);
  const own = live?.me;
  const share = own?.score && live ? (live.players - own.rank) / (live.players - 1 || 1) : 0;
  return (
    <div className="rank-bar">
      <p>
        <strong>{own ? placeAmong(own.rank, live.players) : t`Joining…`}</strong>{" "}
        <span className="soft">{own && gapTo(live.top, own.score)}</span>
      </p>
      <Meter share={share} />
    </div>
  );
}

function gapTo(top: Live["top"], score: number): string | null {
  const above = top.filter((row) => row.score > score).at(-1);
  if (!above) return null;
  const points = above.score - score;
  const place = ordinal(above.rank);
  return t({
    message: plural(points, { one: `# behind ${place}`, other: `# behind ${place}` }),
    comment: "Points short of a place, as in “12 behind 3rd”",
  });
}
