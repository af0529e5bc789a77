/** A name for running text, where a bot must not pass for a person. */
export function markedName({ name, bot }: { name: string; bot: boolean }): string {
  return bot ? `${name} (bot)` : name;
}
