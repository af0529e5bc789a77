import type { GameSummary } from "../api/types";
import { MODES } from "../modes/modes";
import "./options.css";

export function SettingsList({ game }: { game: GameSummary }) {
  const { name, describe } = MODES[game.mode];
  const phrases = [name, ...describe(game.settings), game.settings.listed ? "Listed" : "Private"];
  if (game.settings.family) phrases.push("Family");
  return (
    <ul className="settings" aria-label="Settings">
      {phrases.map((phrase) => (
        <li key={phrase} className="tag">
          {phrase}
        </li>
      ))}
    </ul>
  );
}
