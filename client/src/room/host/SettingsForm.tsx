import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type FormEvent, useState } from "react";
import type { GameView } from "../../api/types";
import { bindOptions } from "../../settings/binding";
import { SeatsField } from "../../settings/commonFields";
import { GameFields } from "../../settings/GameFields";
import { MODES } from "../../settings/modes";
import { hasList, modeOf, USUAL_SEATS } from "../../settings/newGame";
import { type Options, refusedOption } from "../../settings/options";
import { PresetChoice } from "../../settings/PresetChoice";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Problem } from "../../ui/Problem";
import { currentOptions, useNewSettings } from "./commands";

type Props = { game: GameView; options: Options; onChange: (options: Options) => void };

export function SettingsForm({ game, options, onChange }: Props) {
  const [first] = useState(() => currentOptions(game));
  const [keep, setKeep] = useState("yes");
  const saving = useNewSettings(game);
  const bind = bindOptions(options, onChange, saving.error);
  const mode = modeOf(options);
  const { FriendsFields } = MODES[mode];
  // The server never shows a typed board or a list, so only the browser that sent one has it.
  const { custom_board, custom_words } = game.settings;
  const hasContent = (it: Options) => (custom_board ? !!it.board?.trim() : hasList(it));
  const isUnseen = (custom_board || custom_words) && !hasContent(first);
  const mayKeep = isUnseen && mode === game.mode && !hasContent(options);
  const keeps = mayKeep && keep === "yes";

  function save(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    // Closing the dialog natively returns the focus to the button that opened it.
    const sheet = event.currentTarget.closest("dialog");
    saving.mutate({ options, keeps }, { onSuccess: () => sheet?.close() });
  }

  return (
    <form className="stack" onSubmit={save} noValidate>
      <PresetChoice options={options} onChange={onChange} />
      {mayKeep && (
        <Choice
          legend={custom_board ? t`This round’s typed board` : t`This room’s list of words`}
          choices={[
            ["yes", t({ message: "Keep it", context: "board or list" })],
            ["no", t({ message: "Drop it", context: "board or list" })],
          ]}
          value={keep}
          onChange={setKeep}
        />
      )}
      {FriendsFields && <FriendsFields bind={bind} />}
      <GameFields
        options={options}
        onChange={onChange}
        error={saving.error}
        keepsBoard={keeps && custom_board}
      />
      <SeatsField placeholder={String(USUAL_SEATS)} {...bind("max_players")} />
      <div className="stack host-save">
        {!refusedOption(saving.error) && <Problem error={saving.error} />}
        <Button type="submit" look="primary large" disabled={saving.isPending}>
          <Trans>Save options</Trans>
        </Button>
      </div>
    </form>
  );
}
