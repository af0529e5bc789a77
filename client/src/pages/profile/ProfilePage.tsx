import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { request } from "../../api/http";
import type { Profile } from "../../api/types";
import { AccountLayout } from "../../features/account/AccountLayout";
import { SignOut } from "../../features/account/SignOut";
import { useUnsavedCode } from "../../features/account/unsavedCode";
import { SentChallenges } from "../../features/challenge/SentChallenges";
import { ChangePupil } from "../../features/groups/ChangePupil";
import { hueOf } from "../../lib/hues";
import { useTitle } from "../../lib/useTitle";
import { day } from "../../lib/wording";
import { PlayerDie } from "../../player/PlayerName";
import { ReportButton } from "../../player/reporting/ReportButton";
import { isGuest, useMe } from "../../player/session";
import { MY_ROOMS_PATH } from "../../room/paths";
import { MY_LISTS_PATH } from "../../settings/lists/paths";
import { BackLink } from "../../ui/BackLink";
import { Loading, RefusedPage } from "../../ui/Notice";
import { History } from "./History";
import { Misses } from "./Misses";
import { Records } from "./Records";
import "./profile.css";

export function MyProfilePage() {
  const me = useMe();
  if (me === undefined) return <Loading />;
  return me ? <ProfilePage key={me.id} id={me.id} /> : <NoProfileYet />;
}

function NoProfileYet() {
  return (
    <>
      <BackLink />
      <AccountLayout
        title={t`My profile`}
        pitch={t`Your records and your games will be here, from the first that you play.`}
      >
        <Link href="/" className="button primary large">
          <Trans>Play a game</Trans>
        </Link>
        <p className="centred">
          <Trans>
            <Link href="/sign-in">Sign in</Link> or <Link href="/sign-up">sign up</Link>
          </Trans>
        </p>
      </AccountLayout>
    </>
  );
}

export function ProfilePage({ id }: { id: string }) {
  const me = useMe();
  const unsaved = useUnsavedCode();
  const { data: profile, error } = useQuery({
    queryKey: ["profile", id],
    queryFn: () => request("GET", "/players/{id}", { path: { id } }),
  });
  if (!profile && error) return <RefusedPage error={error} missing={t`No player here`} />;
  if (!profile || me === undefined) return <Loading />;
  const isMine = me?.id === id;
  return (
    <>
      <BackLink />
      <div className="profile">
        <Heading profile={profile} isMine={isMine} />
        <div className="stack">
          {isMine && isGuest(me) && (
            <section className="card profile-advice">
              <p>
                <Trans>
                  Only this browser knows you. Sign up to keep your games and earn a rating.
                </Trans>
              </p>
              <Link href="/sign-up" className="button primary">
                <Trans>Sign up</Trans>
              </Link>
            </section>
          )}
          {isMine && unsaved && (
            <section className="card profile-advice">
              <p>
                <Trans>Without your recovery code, a forgotten password locks you out.</Trans>
              </p>
              <Link href="/recover" className="button primary">
                <Trans context="recovery code">Save it</Trans>
              </Link>
            </section>
          )}
          <Records profile={profile} />
          {!isMine && <ReportButton people={[profile]} label={t`Report this player`} />}
          {isMine && <Misses />}
          {isMine && <SentChallenges />}
        </div>
        <History playerId={id} />
      </div>
    </>
  );
}

function Heading({ profile, isMine }: { profile: Profile; isMine: boolean }) {
  const { id, name, guest, created_at, roster_group, bot, operator } = profile;
  useTitle(isMine ? t`My profile` : name);
  const date = day(created_at);
  return (
    <div className="row profile-top">
      <PlayerDie name={name} colour={hueOf(id)} icon={bot ? "bot" : undefined} />
      <div className="profile-name">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p className="soft">
          {guest && !roster_group ? t`A guest since ${date}` : t`Playing since ${date}`}{" "}
          {bot && (
            <span className="tag">
              <Trans>bot</Trans>
            </span>
          )}
        </p>
      </div>
      {isMine && (
        <div className="row profile-actions">
          {operator && (
            <Link href="/admin" className="button">
              <Trans>Run the site</Trans>
            </Link>
          )}
          <Link href={MY_ROOMS_PATH} className="button">
            <Trans>My rooms</Trans>
          </Link>
          {!guest && (
            <Link href={MY_LISTS_PATH} className="button">
              <Trans>My lists</Trans>
            </Link>
          )}
          <Link href="/account" className="button">
            <Trans>Settings</Trans>
          </Link>
          {!guest && <SignOut />}
          {roster_group && <ChangePupil />}
        </div>
      )}
    </div>
  );
}
