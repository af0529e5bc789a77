import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { request } from "../../api/http";
import { tileName } from "../../board/Die";
import { placeName, type Tiles, tileAt } from "../../board/geometry";
import type { ScreenProps } from "../../game/screenProps";
import { seatOf } from "../../game/state";
import { usePageState } from "../../lib/usePageState";
import { pointCount } from "../../lib/wording";
import type { WordSelection } from "../../results/WordLists";
import { Problem } from "../../ui/Problem";
import { Tabs } from "../../ui/Tabs";
import { NearMisses } from "./NearMisses";
import { ScoreChart } from "./ScoreChart";
import "./review.css";

export const HEAT_LEGEND = t`The redder a tile, the more points you missed through it`;

const NEAR = { id: "near", name: t`Near misses` };
const HEAT = { id: "heat", name: t`Heat map` };
const PACE = {
  id: "pace",
  name: t({ message: "Pace", comment: "A chart of the score over time" }),
};
const TABS = [NEAR, HEAT, PACE];

type Props = ScreenProps &
  WordSelection & { onShow: (word: null) => void; onHeat: (heat: number[][] | undefined) => void };

/** The review of a finished classic game. A watcher gets only the score chart. */
export function Review({ game, me, onHeat, ...selection }: Props) {
  const played = !!seatOf(game, me);
  const [tabId, setTabId] = usePageState("tab", NEAR.id);
  const tab = TABS.find(({ id }) => id === tabId) ?? NEAR;
  const {
    data: review,
    error,
    isPending,
  } = useQuery({
    // A word that the host allows changes what was found.
    queryKey: ["review", game.id, me, game.allowed.length],
    queryFn: () => request("GET", "/games/{id}/review", { path: { id: game.id } }),
    enabled: played,
  });
  const heat = tab === HEAT ? review?.heat : undefined;
  useEffect(() => onHeat(heat), [heat, onHeat]);
  if (!played) {
    return (
      <section className="card stack">
        <h2>
          <Trans>Score over time</Trans>
        </h2>
        <ScoreChart game={game} me={me} />
      </section>
    );
  }
  return (
    <section className="card stack review" aria-busy={isPending}>
      <h2>
        <Trans>Look again</Trans>
      </h2>
      <Problem error={error} />
      {isPending && (
        <p className="loading soft">
          <Trans>Going over your round…</Trans>
        </p>
      )}
      {review && (
        <Tabs
          label={t({ message: "Review", comment: "Noun: a look back at a round" })}
          tabs={TABS}
          current={tab}
          onChange={({ id }) => {
            setTabId(id);
            selection.onShow(null);
          }}
        >
          {tab === NEAR && <NearMisses game={game} review={review} {...selection} />}
          {tab === HEAT && <HottestTile tiles={game.board ?? []} heat={review.heat} />}
          {tab === PACE && <ScoreChart game={game} me={me} />}
        </Tabs>
      )}
    </section>
  );
}

function HottestTile({ tiles, heat }: { tiles: Tiles; heat: number[][] }) {
  const most = Math.max(...heat.flat());
  if (most === 0)
    return (
      <p className="soft">
        <Trans>You left no common word on the board.</Trans>
      </p>
    );
  const row = heat.findIndex((points) => points.includes(most));
  const cell = [row, heat[row]?.indexOf(most) ?? 0] as const;
  const letter = tileName(tileAt(tiles, cell));
  const place = placeName(cell);
  return (
    <>
      <p>
        <Trans comment="place is such as “row 2, column 3”">
          Look again at the <strong>{letter}</strong> in {place}: common words worth{" "}
          <strong>
            <Plural value={most} one="# point" other="# points" />
          </strong>{" "}
          ran through it.
        </Trans>
      </p>
      <p className="heat-scale soft small" aria-hidden="true">
        0<span />
        {pointCount(most)}
      </p>
    </>
  );
}
