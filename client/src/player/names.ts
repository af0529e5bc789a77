import { t } from "@lingui/core/macro";

type SeatFlags = { bot: boolean; ghost?: boolean };
type Named = { name: string; number?: number | null };

/** One of the server's own bots, or a ghost. A bot account has a profile and a seat, as a person does. */
export function isServerBot({ id }: { id: string }): boolean {
  return id.includes("-");
}

export const KIND_NAMES = {
  bot: t`bot`,
  ghost: t({ message: "ghost", comment: "The replay of somebody’s round, which a player races" }),
};

/** Undefined for a person. */
export function kindOf({ bot, ghost }: SeatFlags): "ghost" | "bot" | undefined {
  if (ghost) return "ghost";
  return bot ? "bot" : undefined;
}

/** The name, followed by "(bot)" or "(ghost)" if the player is not a person. */
export function markedName(player: SeatFlags & Named, among: Named[] = []): string {
  const kind = kindOf(player);
  const name = [player.name, namesakeMark(player, among)].filter(Boolean).join(" ");
  return kind ? `${name} (${KIND_NAMES[kind]})` : name;
}

/** "#3", from the player's number in the room, if somebody else there has the same name. */
export function namesakeMark({ name, number }: Named, among: Named[]): string | null {
  return number && sharedNames(among).has(fold(name)) ? `#${number}` : null;
}

/** Every row of a list asks about the same people, several times a second in a busy round. */
const sharedNamesOf = new WeakMap<Named[], Set<string>>();

function sharedNames(people: Named[]): Set<string> {
  let shared = sharedNamesOf.get(people);
  if (!shared) {
    const names = people.map(({ name }) => fold(name));
    shared = new Set(names.filter((name, index) => names.indexOf(name) !== index));
    sharedNamesOf.set(people, shared);
  }
  return shared;
}

function fold(name: string): string {
  return name.normalize("NFKC").toLowerCase();
}
