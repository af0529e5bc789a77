/** The server tells a pass once, so this tab holds it until its leader signs out. */
import { navigate } from "wouter/use-browser-location";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { warnBeforeClosing } from "../../lib/closeWarning";
import { savedStore, useStore } from "../../lib/store";
import { useMe } from "../../player/session";
import { groupPath } from "../../room/groupPaths";

export type HeldCard = {
  player: string;
  pass: string;
  group: string;
  isNewest: boolean;
  isPrinted?: true;
};

const held = savedStore<{ leader: string; cards: HeldCard[] } | null>("cards", null, "tab");

// On every page, since a leader may go on to set an assignment before printing.
warnBeforeClosing(() => !!held.get()?.cards.some(({ isPrinted }) => !isPrinted));

export function markPrinted(printed: HeldCard[]) {
  const saved = held.get();
  if (!saved) return;
  const cards = saved.cards.map(
    (card): HeldCard => (printed.includes(card) ? { ...card, isPrinted: true } : card),
  );
  held.set({ ...saved, cards });
}

/** For a pupil who is removed, or without `player` for a group that is deleted. */
export function forgetCards(group: string, player?: string) {
  const saved = held.get();
  const isGone = (card: HeldCard) => card.group === group && (!player || card.player === player);
  if (saved) held.set({ ...saved, cards: saved.cards.filter((card) => !isGone(card)) });
}

/** Holds new cards beside the earlier ones that they do not replace, and goes to their page. */
function showCards(leader: string, group: string, cards: Schema<"Card">[], replace: boolean) {
  const before = held.get();
  const renewed = new Set(cards.map(({ player }) => player));
  const earlier = (before?.leader === leader ? before.cards : [])
    .filter(({ player }) => !renewed.has(player))
    .map((card) => (card.group === group ? { ...card, isNewest: false } : card));
  const newest = cards.map(({ player, pass }) => ({ player, pass, group, isNewest: true }));
  held.set({ leader, cards: [...earlier, ...newest] });
  navigate(groupPath(group, "cards"), { replace });
}

export function useHeldCards(group: string) {
  const leader = useMe()?.id ?? "";
  const saved = useStore(held);
  return {
    cards: saved?.leader === leader ? saved.cards.filter((card) => card.group === group) : [],
    /** Takes the place of the form that made them. */
    showAdded: (cards: Schema<"Card">[]) => showCards(leader, group, cards, true),
    /** For these pupils, or with null for the whole roster. */
    async renew(players: string[] | null) {
      const input = { path: { id: group }, body: { players } };
      const { items } = await request("POST", "/groups/{id}/passes", input);
      showCards(leader, group, items, location.pathname === groupPath(group, "cards"));
    },
  };
}
