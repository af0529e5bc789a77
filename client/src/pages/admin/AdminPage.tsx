import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { AccountLayout } from "../../features/account/AccountLayout";
import { hasAccount, useMe } from "../../player/session";
import { Loading, Notice, NotLoaded } from "../../ui/Notice";
import { useIsOperator } from "./queries";
import { Sections } from "./Sections";
import "./admin.css";

type Props = { section?: string; id?: string };

/** The server checks the role on every request. This only says why there is nothing to see. */
export function AdminPage(props: Props) {
  const me = useMe();
  if (me === undefined) return <Loading />;
  if (hasAccount(me)) return <ForOperators me={me.id} name={me.name} {...props} />;
  return (
    <AccountLayout
      title={t({ message: "Run the site", comment: "The title of the operators’ pages." })}
      pitch={t`This page is for the site’s operators.`}
    >
      <Link href="/sign-in" className="button primary large">
        <Trans>Sign in as an operator</Trans>
      </Link>
    </AccountLayout>
  );
}

function ForOperators({ me, name, ...place }: Props & { me: string; name: string }) {
  const { data: isOperator, error } = useIsOperator(me);
  if (isOperator === undefined) return error ? <NotLoaded reason={error.message} /> : <Loading />;
  if (isOperator) return <Sections me={me} {...place} />;
  return (
    <Notice title={t`Only for operators`}>
      <Trans>
        You are signed in as <bdi>{name}</bdi>, who is not one. Whoever runs the server can change
        that with <code>wordtrail players promote</code>. Or{" "}
        <Link href="/sign-in">use another account</Link>.
      </Trans>
    </Notice>
  );
}
