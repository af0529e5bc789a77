import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { AccountLayout } from "../../features/account/AccountLayout";
import { lastGroupCode } from "../../features/groups/groupCode";
import { endDetour } from "../../lib/detours";
import { hasAccount, isGuest, isPupil, useMe } from "../../player/session";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Problem } from "../../ui/Problem";
import { asPrinted, type Card, signInWithCard, takeScannedCard } from "./commands";
import "../../settings/options.css";
import "./card-sign-in.css";

const CODE_FIELD = {
  className: "input card-code",
  autoCapitalize: "characters",
  autoCorrect: "off",
};

export function CardSignInPage() {
  const me = useMe();
  const name = <bdi>{me?.name}</bdi>;
  const [params] = useSearchParams();
  const [card, setCard] = useState<Card>({
    code: params.get("code") ?? lastGroupCode.get(),
    pass: "",
  });
  const [isScanned, setScanned] = useState(false);
  const { mutate, reset, error, isPending } = useMutation({
    mutationFn: signInWithCard,
    onSuccess: endDetour,
    gcTime: 0,
  });

  useEffect(() => {
    function take() {
      const scanned = takeScannedCard();
      if (!scanned) return;
      setCard(scanned);
      setScanned(true);
    }
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);

  useEffect(() => {
    if (!isScanned || me === undefined) return;
    setScanned(false);
    // A teacher or a parent who scans a card is asked first, since it signs them out.
    if (!me || isPupil(me)) mutate(card);
  }, [isScanned, me, card, mutate]);

  function edit(change: Partial<Card>) {
    reset();
    setCard({ ...card, ...change });
  }

  return (
    <AccountLayout
      title={t`Sign in with your card`}
      pitch={t`Copy the code and the pass from your card.`}
    >
      {isPupil(me) && !isPending && (
        <Link href="/" className="button pine large">
          <span>
            <Trans>Go on as {name}</Trans>
          </span>
        </Link>
      )}
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          mutate({ code: asPrinted(card.code), pass: asPrinted(card.pass) });
        }}
      >
        <Field
          label={t`Group code`}
          value={card.code}
          onChange={(code) => edit({ code })}
          required
          {...CODE_FIELD}
        />
        <Field
          label={t({ message: "Pass", context: "the secret on a sign-in card" })}
          value={card.pass}
          onChange={(pass) => edit({ pass })}
          hint={t`Big or small letters both work.`}
          enterKeyHint="go"
          required
          {...CODE_FIELD}
        />
        {hasAccount(me) && (
          <p className="advice">
            <Trans>
              {name} is signed in here. A card signs them out, so to try one, use a private window.
            </Trans>
          </p>
        )}
        {isGuest(me) && (
          <p className="advice">
            <Trans>
              {name} plays here as a guest, and a card signs them out for good. To keep their games,{" "}
              <Link href="/sign-up">sign up</Link> first.
            </Trans>
          </p>
        )}
        <Problem error={error} />
        <Button type="submit" look="primary large" disabled={isPending}>
          <Trans>Sign in</Trans>
        </Button>
      </form>
      <p className="centred soft">
        <Trans>Lost your card? Your teacher can make a new one.</Trans>
      </p>
      <p className="centred soft">
        <Trans>
          Not a pupil? <Link href="/sign-in">Sign in with a password</Link>
        </Trans>
      </p>
    </AccountLayout>
  );
}
