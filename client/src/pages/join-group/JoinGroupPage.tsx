import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, Redirect } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { isRefusal } from "../../api/errors";
import { request, withRetries } from "../../api/http";
import { AccountLayout } from "../../features/account/AccountLayout";
import { NotForPupils } from "../../features/groups/lazy";
import { useMyGroups } from "../../features/groups/useMyGroups";
import { LONGEST_NAME } from "../../player/NameForm";
import { hasAccount, isPupil, rename, useMe } from "../../player/session";
import { CARD_PATH, groupPath } from "../../room/groupPaths";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Loading } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";

/** Where a group's link or code leads, whether its holder is in a club or has a card. */
export function JoinGroupPage({ code }: { code: string }) {
  const me = useMe();
  const { data: groups, isFetchedAfterMount } = useMyGroups();
  const [typed, setTyped] = useState<string | null>(null);
  const name = typed ?? me?.name ?? "";
  const joining = useMutation({
    async mutationFn() {
      if (name !== me?.name) await rename(name);
      return withRetries(() => request("POST", "/groups/join", { body: { code } }));
    },
    onSuccess: ({ id }) => navigate(groupPath(id), { replace: true }),
  });

  if (me === undefined || (me && !isFetchedAfterMount && joining.isIdle)) return <Loading />;
  const own = groups?.find((group) => group.code === code);
  if (own) return <Redirect to={groupPath(own.id)} replace />;
  if (isPupil(me)) return <NotForPupils />;
  const ownName = <bdi>{me?.name}</bdi>;
  const isShut = isRefusal(joining.error, "locked");
  return (
    <AccountLayout
      title={t`Join a group`}
      pitch={t({ message: `Its code is ${code}.`, comment: "Of a group." })}
      dice="join"
    >
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          joining.mutate();
        }}
      >
        {hasAccount(me) ? (
          <p className="centred">
            <Trans>You join as {ownName}.</Trans>
          </p>
        ) : (
          <Field
            label={t`Your name`}
            value={name}
            onChange={setTyped}
            maxLength={LONGEST_NAME}
            autoComplete="nickname"
            autoCapitalize="words"
            hint={t`The group’s members see it.`}
            required
          />
        )}
        <Problem error={joining.error} />
        <Button type="submit" look={isShut ? "" : "primary large"} disabled={joining.isPending}>
          <Trans>Join the group</Trans>
        </Button>
      </form>
      {!hasAccount(me) && (
        <>
          <Link
            href={`${CARD_PATH}?${new URLSearchParams({ code })}`}
            // Not a detour: after signing in, the pupil goes to Home, which lists what is due.
            state={null}
            className={`button large ${isShut ? "primary" : ""}`}
          >
            <Trans>I have a card from my teacher</Trans>
          </Link>
          <p className="centred soft">
            <Trans>
              Have an account? <Link href="/sign-in">Sign in</Link> first.
            </Trans>
          </p>
        </>
      )}
    </AccountLayout>
  );
}
