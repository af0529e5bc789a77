import { t } from "@lingui/core/macro";
import type { GameSummary } from "../api/types";
import { Tags } from "../ui/Tags";
import { describeOptions } from "./describe";

const LISTED = t({ message: "Listed", context: "game", comment: "A game that shows in the lobby" });
const PRIVATE = t({
  message: "Private",
  context: "game",
  comment: "A game that does not show in the lobby",
});

export function SettingsList({ game: { settings } }: { game: GameSummary }) {
  const tags = [...describeOptions(settings), settings.listed ? LISTED : PRIVATE];
  return <Tags label={t`Options`} tags={tags} />;
}
