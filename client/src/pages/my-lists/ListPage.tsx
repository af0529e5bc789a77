import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useTitle } from "../../lib/useTitle";
import { hasAccount, useMe } from "../../player/session";
import { AccountNeeded } from "../../settings/lists/AccountNeeded";
import { NEW_LIST } from "../../settings/lists/paths";
import { useSavedLists } from "../../settings/lists/savedLists";
import { Loading, Notice, NotLoaded } from "../../ui/Notice";
import { ListForm } from "./ListForm";
import "./my-lists.css";

/** One saved list, or a new one. */
export function ListPage({ id }: { id: string }) {
  const me = useMe();
  const { data: lists, error, isFetching } = useSavedLists();
  const saved = lists?.find((list) => list.id === id);
  if (me === undefined) return <Loading />;
  if (saved || id === NEW_LIST) return <ListForm saved={saved} />;
  if (!hasAccount(me)) return <SignedOut />;
  if (isFetching) return <Loading />;
  if (error) return <NotLoaded reason={error.message} />;
  return (
    <Notice title={t`No list here`}>
      <Trans>It was deleted, or it belongs to another account.</Trans>
    </Notice>
  );
}

function SignedOut() {
  useTitle(t`A saved list`);
  return (
    <div className="my-lists narrow stack">
      <h1 className="centred">
        <Trans>A saved list</Trans>
      </h1>
      <div className="card">
        <AccountNeeded />
      </div>
    </div>
  );
}
