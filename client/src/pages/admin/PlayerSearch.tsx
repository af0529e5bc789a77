import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { navigate, useSearch } from "wouter/use-browser-location";
import { request } from "../../api/http";
import { useTitle } from "../../lib/useTitle";
import { day } from "../../lib/wording";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Empty } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { PlayerTags } from "./NameLink";
import { PLAYERS_PATH, playerPath } from "./paths";

const LONGEST_SEARCH = 200;
const MOST_FOUND = 50;

export function PlayerSearch() {
  useTitle(t`Players`);
  const q = new URLSearchParams(useSearch()).get("q") ?? "";
  const { data: found, failureReason } = useQuery({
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
        <Problem error={failureReason} />
        {!found && !failureReason && <div className="list-placeholder" aria-busy="true" />}
        {found?.length === 0 && (
          <Empty>
            <Trans>Nobody has such a name. Try a shorter part of it.</Trans>
          </Empty>
        )}
        {!!found?.length && (
          <ul className="admin-rows" aria-label={t`Players`}>
            {found.map((player) => (
              <li key={player.id}>
                <Link href={playerPath(player)} className="admin-row-link">
                  <p>
                    <strong>
                      <bdi>{player.name}</bdi>
                    </strong>
                    <PlayerTags player={player} />
                  </p>
                  <p className="soft small">
                    {player.guest ? t`No account` : t`Account`} ·{" "}
                    {t`Since ${{ date: day(player.created_at) }}`}
                  </p>
                </Link>
              </li>
            ))}
          </ul>
        )}
        {found?.length === MOST_FOUND && (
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
