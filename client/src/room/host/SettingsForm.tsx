import { type FormEvent, useState } from "react";
import type { GameView } from "../../api/types";
import { bindOptions } from "../../settings/binding";
import { SeatsField } from "../../settings/commonFields";
import { FamilyField } from "../../settings/FamilyField";
import { ModeChoice } from "../../settings/ModeChoice";
import { MODES } from "../../settings/modes";
import { modeOf, USUAL_SEATS } from "../../settings/newGame";
import { refusedOption, withMode } from "../../settings/options";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { currentOptions, useNewSettings } from "./commands";

export function SettingsForm({ game }: { game: GameView }) {
  const [options, setOptions] = useState(() => currentOptions(game));
  const saving = useNewSettings(game);
  const bind = bindOptions(options, setOptions, saving.error);
  const mode = modeOf(options);
  const { Fields, FriendsFields } = MODES[mode];

  function save(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    // Closing the dialog natively returns the focus to the button that opened it.
    const sheet = event.currentTarget.closest("dialog");
    saving.mutate(options, { onSuccess: () => sheet?.close() });
  }

  return (
    <form className="stack" onSubmit={save} noValidate>
      <ModeChoice mode={mode} onChange={(next) => setOptions(withMode(options, next))} />
      {game.settings.custom_words && mode === "search" && !options.words && (
        <p className="advice">To keep this room’s own words, paste them again.</p>
      )}
      {FriendsFields && <FriendsFields bind={bind} />}
      <Fields bind={bind} />
      <FamilyField bind={bind} />
      <SeatsField placeholder={String(USUAL_SEATS)} {...bind("max_players")} />
      <div className="stack host-save">
        {!refusedOption(saving.error) && <Problem error={saving.error} />}
        <Button type="submit" look="primary large" disabled={saving.isPending}>
          Save settings
        </Button>
      </div>
    </form>
  );
}
