import type { GameSummary } from "../api/types";
import { Tags } from "../ui/Tags";
import { MODES } from "./modes";
import { presetOfGame } from "./presets";

export function SettingsList({ game }: { game: GameSummary }) {
  const { name } = presetOfGame(game);
  const { describe } = MODES[game.mode];
  const phrases = [name, ...describe(game.settings), game.settings.listed ? "Listed" : "Private"];
  if (game.settings.family) phrases.push("Family");
  return <Tags label="Settings" tags={phrases} />;
}
