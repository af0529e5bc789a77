import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { isRefusal } from "../api/errors";
import { useRetrying } from "../api/queryClient";
import { useTitle } from "../lib/useTitle";
import { DiceWord } from "./DiceWord";
import "./notice.css";

export const STILL_TRYING = t`The server is not answering. Still trying…`;

const OOPS = t({
  message: "oops",
  context: "on dice",
  comment: "Spelt with one die a letter: 6 letters at most",
});
const ASLEEP = t({
  message: "zzz",
  context: "on dice",
  comment: "Sleep or quiet: 3 signs, one a die",
});

/** A page that only says what happened, with a link to Home. */
export function Notice({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  return (
    <div className="notice stack centred">
      <DiceWord word={OOPS} />
      <h1>{title}</h1>
      <p className="soft">{children}</p>
      <Link href="/" className="button primary large">
        <Trans>Home</Trans>
      </Link>
    </div>
  );
}

/** A page that failed to load, but may work on a reload. */
export function NotLoaded({ reason }: { reason: string }) {
  return (
    <Notice title={t`This page did not load`}>
      {reason}{" "}
      <Trans>
        You can <a href={location.pathname + location.search}>load it again</a>.
      </Trans>
    </Notice>
  );
}

/** Replaces a page that the server refused. `missing` is the title if the link is wrong. */
export function RefusedPage({ error, missing }: { error: Error; missing: string }) {
  const isMissing = isRefusal(error, "not_found", "invalid_request");
  return isMissing ? (
    <Notice title={missing}>{error.message}</Notice>
  ) : (
    <NotLoaded reason={error.message} />
  );
}

/** Replaces an empty list. */
export function Empty({ children }: { children: ReactNode }) {
  return (
    <div className="stack centred soft empty">
      <Asleep />
      <p>{children}</p>
    </div>
  );
}

export function Asleep() {
  return <DiceWord word={ASLEEP} />;
}

export function Loading() {
  const retrying = useRetrying();
  return (
    <p className="notice loading centred soft" role="status">
      {retrying ? STILL_TRYING : t`Shaking the dice…`}
    </p>
  );
}
