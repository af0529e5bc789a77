import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useRef } from "react";
import { Handicap } from "../game/Handicap";
import type { ScreenProps } from "../game/screenProps";
import { headcount, seatOf } from "../game/state";
import { pointCount } from "../lib/wording";
import { isServerBot } from "../player/names";
import { PlayerName } from "../player/PlayerName";
import { SkipNames } from "../player/SkipNames";
import { RemoveBot } from "./Bots";

export function People({ game, me, playersOnly }: ScreenProps & { playersOnly?: boolean }) {
  const { totals, round, awaited, people } = game.room;
  const everyone = people.filter(
    ({ id }) => !playersOnly || seatOf(game, id) || awaited.includes(id),
  );
  const [taken, seats] = [headcount(game), game.settings.max_players];
  const mayRemove = game.host === me && game.status === "open";
  const list = useRef<HTMLUListElement>(null);
  return (
    <>
      <div className="row spread">
        <h2>
          <Trans>Who is here</Trans>
        </h2>
        <span className="soft" aria-live="polite">
          <Trans>
            {taken} of <Plural value={seats} one="# seat" other="# seats" />
          </Trans>
        </span>
      </div>
      {everyone.length === 0 && (
        <p className="soft people-none">
          <Trans>Nobody has joined yet.</Trans>
        </p>
      )}
      <SkipNames list={list} names={everyone.length} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard */}
      <ul className="people" aria-label={t`Who is here`} ref={list} tabIndex={0}>
        {everyone.map((person) => {
          const { id } = person;
          return (
            <li key={id} data-me={id === me || undefined}>
              <PlayerName person={person} among={people} isMe={id === me} linked />
              {id === game.host && (
                <span className="tag">
                  <Trans comment="A tag beside a player’s name">host</Trans>
                </span>
              )}
              {!playersOnly && id !== game.host && !isServerBot(person) && !seatOf(game, id) && (
                <span className="tag">
                  <Trans comment="A tag beside a player’s name">not ready</Trans>
                </span>
              )}
              <Handicap game={game} player={id} />
              {round > 1 && <span className="people-total">{pointCount(totals[id] ?? 0)}</span>}
              {isServerBot(person) && mayRemove && (
                <RemoveBot gameId={game.id} bot={person} onRemoved={() => list.current?.focus()} />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
