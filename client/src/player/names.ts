type SeatFlags = { bot: boolean; ghost?: boolean };

/** Undefined for a person. */
export function kindOf({ bot, ghost }: SeatFlags): "ghost" | "bot" | undefined {
  if (ghost) return "ghost";
  return bot ? "bot" : undefined;
}

/** The name, followed by "(bot)" or "(ghost)" if the player is not a person. */
export function markedName(player: SeatFlags & { name: string }): string {
  const kind = kindOf(player);
  return kind ? `${player.name} (${kind})` : player.name;
}
