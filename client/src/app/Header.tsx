import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { useRetrying } from "../api/queryClient";
import { connection } from "../api/socket";
import { outboxStuck } from "../game/outbox";
import { hueOf } from "../lib/hues";
import { soundOn, sounds } from "../lib/sound";
import { useStore } from "../lib/store";
import { PlayerDie } from "../player/PlayerName";
import { hasAccount, isPupil, useMe } from "../player/session";
import { Icon } from "../ui/Icon";
import logo from "./logo.svg";
import { theme, toggleTheme } from "./theme";

export function Header() {
  const me = useMe();
  const sound = useStore(soundOn);
  const dark = useStore(theme) === "dark";
  return (
    <header className="header">
      <Link href="/" className="brand">
        <img src={logo} alt="" width={30} height={30} />
        <span>Wordtrail</span>
      </Link>
      <Reconnecting />
      {!isPupil(me) && (
        <Link href="/lobby" className="header-link">
          <Trans>Lobby</Trans>
        </Link>
      )}
      <button
        type="button"
        className="icon-button"
        aria-label={t`Sound`}
        aria-pressed={sound}
        onClick={() => {
          soundOn.set(!sound);
          sounds.accepted(1);
        }}
      >
        <Icon name={sound ? "sound" : "muted"} />
      </button>
      <button
        type="button"
        className="icon-button"
        aria-label={t`Dark theme`}
        aria-pressed={dark}
        onClick={toggleTheme}
      >
        <Icon name={dark ? "moon" : "sun"} />
      </button>
      <Link href="/how-to-play" className="icon-button" aria-label={t`How to play`}>
        <Icon name="help" />
      </Link>
      <Me />
    </header>
  );
}

function Me() {
  const me = useMe();
  return me && (isPupil(me) || hasAccount(me)) ? (
    <Link
      href="/me"
      className="header-link header-me"
      aria-label={t`${{ name: me.name }}: my profile`}
    >
      <PlayerDie name={me.name} colour={hueOf(me.id)} />
      <bdi className="player-name">{me.name}</bdi>
    </Link>
  ) : (
    <Link
      href="/sign-in"
      className="header-link header-me"
      aria-label={t`Sign in`}
      inert={me === undefined}
    >
      <Icon name="person" />
      <span>
        <Trans>Sign in</Trans>
      </span>
    </Link>
  );
}

function Reconnecting() {
  const lost = useStore(connection) === "lost";
  const stuck = useStore(outboxStuck);
  const retrying = useRetrying();
  return (
    <div aria-live="polite">
      {(lost || stuck || retrying) && (
        <p className="reconnecting">
          <Trans>Reconnecting…</Trans>
        </p>
      )}
    </div>
  );
}
