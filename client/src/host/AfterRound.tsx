import type { ScreenProps } from "../game/screen";

export function AfterRound({ game }: ScreenProps) {
  if (game.allowed.length === 0) return null;
  return <p>The host allowed {game.allowed.join(", ").toUpperCase()}.</p>;
}
