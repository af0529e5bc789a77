import { type FormEvent, useState } from "react";
import type { GameView } from "../../api/types";
import { bindOptions } from "../../settings/binding";
import { SeatsField } from "../../settings/commonFields";
import { FamilyField } from "../../settings/FamilyField";
import { MODES } from "../../settings/modes";
import { modeOf, USUAL_SEATS } from "../../settings/newGame";
import { refusedOption } from "../../settings/options";
import { PresetChoice } from "../../settings/PresetChoice";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Problem } from "../../ui/Problem";
import { currentOptions, useNewSettings } from "./commands";

export function SettingsForm({ game }: { game: GameView }) {
  const [first] = useState(() => currentOptions(game));
  const [options, setOptions] = useState(first);
  const [keep, setKeep] = useState("yes");
  const saving = useNewSettings(game);
  const bind = bindOptions(options, setOptions, saving.error);
  const mode = modeOf(options);
  const { Fields, FriendsFields } = MODES[mode];
  // The server never shows a typed board or a list, so only the browser that sent one has it.
  const { custom_board, custom_words } = game.settings;
  const content = custom_board ? "board" : "words";
  const isUnseen = (custom_board || custom_words) && !first[content];
  const mayKeep = isUnseen && mode === game.mode && !options[content]?.trim();
  const keeps = mayKeep && keep === "yes";

  function save(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    // Closing the dialog natively returns the focus to the button that opened it.
    const sheet = event.currentTarget.closest("dialog");
    saving.mutate({ options, keeps }, { onSuccess: () => sheet?.close() });
  }

  return (
    <form className="stack" onSubmit={save} noValidate>
      <PresetChoice options={options} onChange={setOptions} />
      {mayKeep && (
        <Choice
          legend={custom_board ? "This round’s typed board" : "This room’s list of words"}
          choices={[
            ["yes", "Keep it"],
            ["no", "Drop it"],
          ]}
          value={keep}
          onChange={setKeep}
        />
      )}
      {FriendsFields && <FriendsFields bind={bind} />}
      <Fields bind={bind} keepsBoard={keeps && custom_board} />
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
