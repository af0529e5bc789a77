import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { navigate, useSearch } from "wouter/use-browser-location";
import { request } from "../../api/http";
import { useTitle } from "../../lib/useTitle";
import { day } from "../../lib/wording";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { LoadedList } from "../../ui/LoadedList";
import { PlayerRow } from "./PlayerRow";
import { PLAYERS_PATH, playerPath } from "./paths";

const LONGEST_SEARCH = 200;
const MOST_FOUND = 50;

export function PlayerSearch() {
  useTitle(t`Players`);
  const q = new URLSearchParams(useSearch()).get("q") ?? "";
  const found = useQuery({
    queryKey: ["/admin/players", q],
    queryFn: async () => (await request("GET", "/admin/players", { query: { q } })).items,
  });
  return (
    <>
      <h1>
        <Trans>Players</Trans>
      </h1>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const typed = String(new FormData(event.currentTarget).get("q")).trim();
          const search = typed && `?${new URLSearchParams({ q: typed })}`;
          navigate(PLAYERS_PATH + search, { replace: true });
        }}
      >
        <Field
          key={q}
          label={t`Part of a name, or an id`}
          name="q"
          type="search"
          defaultValue={q}
          maxLength={LONGEST_SEARCH}
        >
          <Button type="submit" look="primary">
            <Trans context="verb">Search</Trans>
          </Button>
        </Field>
      </form>
      <div className="card snug stack">
        <LoadedList query={found} none={t`Nobody has such a name. Try a shorter part of it.`}>
          {(players) => (
            <ul className="admin-rows" aria-label={t`Players`}>
              {players.map((player) => (
                <PlayerRow key={player.id} href={playerPath(player)} player={player}>
                  <p className="soft small">
                    {player.guest ? t`No account` : t`Account`} ·{" "}
                    {t`Since ${{ date: day(player.created_at) }}`}
                  </p>
                </PlayerRow>
              ))}
            </ul>
          )}
        </LoadedList>
        {found.data?.length === MOST_FOUND && (
          <p className="soft small centred">
            {plural(
              { players: MOST_FOUND },
              {
                one: "These are the newest #. Search to find others.",
                other: "These are the newest #. Search to find others.",
              },
            )}
          </p>
        )}
      </div>
    </>
  );
}
