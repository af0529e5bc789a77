import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "../../api/http";
import { usePages } from "../../api/usePages";
import { PagedList } from "../../ui/PagedList";
import { Problem } from "../../ui/Problem";
import { GameRecord } from "./GameRecord";
import { TimedWords } from "./TimedWords";

export function PlayerGames({ playerId }: { playerId: string }) {
  const pages = usePages("/admin/players/{id}/games", {
    path: { id: playerId },
    query: { limit: 10 },
  });
  return (
    <PagedList pages={pages} none={t`No finished games yet.`}>
      {(games) => (
        <ul className="stack" aria-label={t`Games`}>
          {games.map((game) => (
            <li key={game.id} className="card stack">
              <GameRecord game={game} playerId={playerId}>
                <FoldedWords id={game.id} player={playerId} />
              </GameRecord>
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}

/** The words are fetched when the fold is opened. */
function FoldedWords({ id, player }: { id: string; player: string }) {
  const [isOpen, setOpen] = useState(false);
  const { data: evidence, failureReason } = useQuery({
    queryKey: ["/admin/games/{id}", id, player],
    queryFn: () => request("GET", "/admin/games/{id}", { path: { id }, query: { player } }),
    enabled: isOpen,
  });
  return (
    <details className="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Trans>Words and times</Trans>
      </summary>
      <div className="stack">
        <Problem error={failureReason} />
        {isOpen && !evidence && !failureReason && (
          <div className="list-placeholder" aria-busy="true" />
        )}
        {evidence && <TimedWords evidence={evidence} />}
      </div>
    </details>
  );
}
