import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { useTitle } from "../../lib/useTitle";
import { day, wordCount } from "../../lib/wording";
import { hasAccount, useMe } from "../../player/session";
import { AccountNeeded } from "../../settings/lists/AccountNeeded";
import { fromApi } from "../../settings/lists/entries";
import { listPath, NEW_LIST } from "../../settings/lists/paths";
import { type SavedList, useSavedLists } from "../../settings/lists/savedLists";
import { Icon } from "../../ui/Icon";
import { Empty, Loading, NotLoaded } from "../../ui/Notice";
import "../../game/rows.css";
import "./my-lists.css";

export function MyListsPage() {
  useTitle(t`My lists`);
  const me = useMe();
  const { data: lists, error, isLoading } = useSavedLists();
  if (me === undefined || isLoading) return <Loading />;
  if (error && !lists) return <NotLoaded reason={error.message} />;
  return (
    <div className="my-lists narrow stack">
      <h1 className="centred">
        <Trans>My lists</Trans>
      </h1>
      <Link href={listPath(NEW_LIST)} className="button primary large">
        <Icon name="plus" />
        <Trans>New list</Trans>
      </Link>
      <section className="card snug stack">
        {lists?.length ? (
          <ul aria-label={t`My lists`}>
            {lists.map((list) => (
              <Row key={list.id} list={list} />
            ))}
          </ul>
        ) : (
          <Empty>
            <Trans>
              Bring a list of your own words, to print as a word search or play as a race.
            </Trans>
          </Empty>
        )}
        {!hasAccount(me) && <AccountNeeded />}
      </section>
    </div>
  );
}

function Row({ list: { id, name, words, updated_at } }: { list: SavedList }) {
  const entries = fromApi(words);
  const firstWords = entries.slice(0, 3).map(({ entry }) => entry);
  return (
    <li className="game-row">
      <Link href={listPath(id)} className="game-about">
        <span className="game-die" aria-hidden="true">
          <Icon name="list" />
        </span>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span className="game-facts soft">
          <span>
            {wordCount(entries.length)}: <bdi>{firstWords.join(", ")}</bdi>
            {entries.length > firstWords.length && "…"}
          </span>{" "}
          <span>{day(updated_at)}</span>
        </span>
      </Link>
    </li>
  );
}
