import { t } from "@lingui/core/macro";
import type { GameSummary } from "../api/types";
import { Tags } from "../ui/Tags";
import { languageTags } from "./boardLanguage";
import { MODES } from "./modes";
import { presetOfGame } from "./presets";

export function SettingsList({ game }: { game: GameSummary }) {
  const { name } = presetOfGame(game);
  const { describe } = MODES[game.mode];
  const phrases = [
    name,
    ...languageTags(game.settings),
    ...describe(game.settings),
    game.settings.listed
      ? t({ message: "Listed", context: "game", comment: "A game that shows in the lobby" })
      : t({
          message: "Private",
          context: "game",
          comment: "A game that does not show in the lobby",
        }),
  ];
  if (game.settings.family)
    phrases.push(t({ message: "Family", comment: "A game with rude words left out" }));
  return <Tags label={t`Settings`} tags={phrases} />;
}
