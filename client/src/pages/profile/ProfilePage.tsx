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
        title="My profile"
        pitch="Your records and your games will be here, from the first that you play."
      >
        <Link href="/" className="button primary large">
          Play a game
        </Link>
        <p className="centred">
          <Link href="/sign-in">Sign in</Link> or <Link href="/sign-up">sign up</Link>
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
  if (!profile && error) return <RefusedPage error={error} missing="No player here" />;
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
              <p>Only this browser knows you. Sign up to keep your games and earn a rating.</p>
              <Link href="/sign-up" className="button primary">
                Sign up
              </Link>
            </section>
          )}
          {isMine && unsaved && (
            <section className="card profile-advice">
              <p>Without your recovery code, a forgotten password locks you out.</p>
              <Link href="/recover" className="button primary">
                Save it
              </Link>
            </section>
          )}
          <Records profile={profile} />
          {!isMine && <ReportButton people={[profile]} label="Report this player" />}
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
  useTitle(isMine ? "My profile" : name);
  return (
    <div className="row profile-top">
      <PlayerDie name={name} colour={hueOf(id)} icon={bot ? "bot" : undefined} />
      <div className="profile-name">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p className="soft">
          {guest && !roster_group ? "A guest" : "Playing"} since {day(created_at)}{" "}
          {bot && <span className="tag">bot</span>}
        </p>
      </div>
      {isMine && (
        <div className="row profile-actions">
          {operator && (
            <Link href="/admin" className="button">
              Run the site
            </Link>
          )}
          <Link href={MY_ROOMS_PATH} className="button">
            My rooms
          </Link>
          {!guest && (
            <Link href={MY_LISTS_PATH} className="button">
              My lists
            </Link>
          )}
          <Link href="/account" className="button">
            Settings
          </Link>
          {!guest && <SignOut />}
          {roster_group && <ChangePupil />}
        </div>
      )}
    </div>
  );
}
