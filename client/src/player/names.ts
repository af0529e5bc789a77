type SeatFlags = { bot: boolean; ghost?: boolean };

/** What sits in a seat, if it is not a person. */
export function kindOf({ bot, ghost }: SeatFlags): "ghost" | "bot" | undefined {
  if (ghost) return "ghost";
  return bot ? "bot" : undefined;
}

/** A name for running text, where a bot or a ghost must not pass for a person. */
export function markedName(player: SeatFlags & { name: string }): string {
  const kind = kindOf(player);
  return kind ? `${player.name} (${kind})` : player.name;
}
