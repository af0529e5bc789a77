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
  useTitle("Players");
  const q = new URLSearchParams(useSearch()).get("q") ?? "";
  const { data: found, failureReason } = useQuery({
    queryKey: ["/admin/players", q],
    queryFn: async () => (await request("GET", "/admin/players", { query: { q } })).items,
  });
  return (
    <>
      <h1>Players</h1>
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
          label="Part of a name, or an id"
          name="q"
          type="search"
          defaultValue={q}
          maxLength={LONGEST_SEARCH}
        >
          <Button type="submit" look="primary">
            Search
          </Button>
        </Field>
      </form>
      <div className="card snug stack">
        <Problem error={failureReason} />
        {!found && !failureReason && <div className="list-placeholder" aria-busy="true" />}
        {found?.length === 0 && <Empty>Nobody has such a name. Try a shorter part of it.</Empty>}
        {!!found?.length && (
          <ul className="admin-rows" aria-label="Players">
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
                    {player.guest ? "No account" : "Account"} · Since {day(player.created_at)}
                  </p>
                </Link>
              </li>
            ))}
          </ul>
        )}
        {found?.length === MOST_FOUND && (
          <p className="soft small centred">
            These are the newest {MOST_FOUND}. Search to find others.
          </p>
        )}
      </div>
    </>
  );
}
