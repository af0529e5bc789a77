import { ph, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { Person } from "../../api/types";
import { usePages } from "../../api/usePages";
import { pastGamePath } from "../../game/navigation";
import { day, playerCount } from "../../lib/wording";
import { headline } from "../../results/summary";
import { presetOfGame } from "../../settings/presets";
import { PagedList } from "../../ui/PagedList";
import "../../game/rows.css";

type Props = { code: string; people: Person[]; me: string | undefined };

/** The room's finished rounds, the latest first. */
export function Rounds({ code, people, me }: Props) {
  const pages = usePages("/rooms/{code}/rounds", { path: { code }, query: { limit: 10 } });
  return (
    <section className="card snug stack">
      <h2>
        <Trans>Rounds</Trans>
      </h2>
      <PagedList pages={pages}>
        {(rounds) => (
          <ul aria-label={t`Rounds`}>
            {rounds.map((game) => (
              <li key={game.id} className="game-row">
                <Link href={pastGamePath(game)} className="game-about">
                  <span className="game-die" style={{ background: presetOfGame(game).colour }}>
                    <Trans>
                      <span className="spoken-only">Round </span>
                      {ph({ round: game.round })}
                    </Trans>
                  </span>{" "}
                  <strong>{headline({ ...game, room: { people } }, me)}</strong>{" "}
                  <span className="game-facts soft">
                    <span>{presetOfGame(game).name}</span>{" "}
                    <span>{playerCount(game.players.filter(({ absent }) => !absent).length)}</span>{" "}
                    <span>{day(game.finished_at ?? game.created_at)}</span>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </PagedList>
    </section>
  );
}
