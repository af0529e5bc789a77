import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect } from "react";
import { Link } from "wouter";
import { useAddress } from "../../api/site";
import { ForLeaders } from "../../features/groups/ForLeaders";
import { GroupSubpage } from "../../features/groups/GroupSubpage";
import { type HeldCard, markPrinted, useHeldCards } from "../../features/groups/heldCards";
import { NewCardsButton } from "../../features/groups/NewCardsButton";
import { type Group, useMembers } from "../../features/groups/queries";
import { usePageState } from "../../lib/usePageState";
import { groupPath, groupTabPath } from "../../room/groupPaths";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Loading, NotLoaded } from "../../ui/Notice";
import { SignInCard } from "./SignInCard";
import "../../settings/options.css";
import "./cards.css";

export function CardsPage({ id }: { id: string }) {
  return <ForLeaders id={id}>{(group) => <Cards group={group} />}</ForLeaders>;
}

function Cards({ group }: { group: Group }) {
  const address = useAddress();
  const { data: members, error } = useMembers(group.id);
  const { cards } = useHeldCards(group.id);
  const [which, setWhich] = usePageState("cards", "newest");

  // A pupil may have been renamed or removed since their card was made.
  const names = new Map(members?.map(({ player, name }) => [player, name]));
  const all = cards.filter(({ player }) => names.has(player));
  const newest = all.filter(({ isNewest }) => isNewest);
  const shown = which === "newest" && newest.length ? newest : all;
  useMarkWhenPrinted(shown);
  if (!members && error) return <NotLoaded reason={error.message} />;
  if (!members || !address) return <Loading />;

  const back = groupTabPath(group.id, "members");
  return (
    <div className="stack cards-page">
      <GroupSubpage title={t`Sign-in cards`} groupName={group.name} back={back}>
        {shown.length === 0 ? (
          <NoCards group={group} />
        ) : (
          <>
            <p>
              <Trans>
                <strong>Print these before you close this tab.</strong> A pass cannot be shown again
                later, but you can always make a new card.
              </Trans>
            </p>
            {address.isLocal && (
              <p className="advice">
                <Trans>
                  This address works only on this computer. For pupils at home, the server needs an
                  address on the internet.
                </Trans>
              </p>
            )}
            {newest.length > 0 && newest.length < all.length && (
              <Choice
                legend={t`Cards to print`}
                hideLegend
                choices={[
                  [
                    "newest",
                    plural(
                      { cards: newest.length },
                      { one: "The newest #", other: "The newest #" },
                    ),
                  ],
                  ["all", plural({ cards: all.length }, { one: "All #", other: "All #" })],
                ]}
                value={which}
                onChange={setWhich}
              />
            )}
            <div className="row group-actions">
              <Button look="primary large" onClick={() => print()}>
                {plural({ cards: shown.length }, { one: "Print # card", other: "Print # cards" })}
              </Button>
              <Link href={groupPath(group.id, "set")} className="button large">
                <Trans>Set an assignment</Trans>
              </Link>
            </div>
          </>
        )}
      </GroupSubpage>
      <ul className="sign-in-cards" aria-label={t`Cards`}>
        {shown.map(({ player, pass }) => (
          <SignInCard
            key={player}
            name={names.get(player) ?? ""}
            pass={pass}
            group={group}
            origin={address.origin}
          />
        ))}
      </ul>
    </div>
  );
}

/** The browser's own menu can print too, so this does not rely on the page's button. */
function useMarkWhenPrinted(cards: HeldCard[]) {
  useEffect(() => {
    const mark = () => markPrinted(cards);
    addEventListener("afterprint", mark);
    return () => removeEventListener("afterprint", mark);
  }, [cards]);
}

function NoCards({ group }: { group: Group }) {
  return (
    <section className="card stack">
      {group.roster_count ? (
        <>
          <p>
            <Trans>
              Cards show only in the tab that made them, and the printed ones still work. For one
              lost card, choose Edit beside the pupil in{" "}
              <Link href={groupTabPath(group.id, "members")}>Members</Link>.
            </Trans>
          </p>
          <NewCardsButton group={group} />
        </>
      ) : (
        <Link href={groupPath(group.id, "add")} className="button primary large">
          <Trans>Add pupils</Trans>
        </Link>
      )}
    </section>
  );
}
