import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useId } from "react";
import { UploadButton } from "../../settings/lists/UploadButton";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { type Roster, readRoster } from "./roster";

type Props = { text: string; onType: (text: string) => void; onRead: (read: Roster) => void };

export function RosterForm({ text, onType, onRead }: Props) {
  const id = useId();
  const reading = useMutation({ mutationFn: readRoster, onSuccess: (read) => onRead(read) });
  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        reading.mutate(text);
      }}
    >
      <div className="field">
        <label htmlFor={id}>
          <Trans comment="A teacher’s list of pupils’ names.">Your roster</Trans>
        </label>
        <textarea
          id={id}
          className="input roster-text"
          rows={9}
          placeholder={t`Paste or type the names, or drop a file here`}
          spellCheck={false}
          value={text}
          onChange={(event) => onType(event.target.value)}
          onDragOver={(event) =>
            event.dataTransfer.types.includes("Files") && event.preventDefault()
          }
          onDrop={(event) => {
            const [file] = event.dataTransfer.files;
            if (!file) return;
            event.preventDefault();
            reading.mutate(file);
          }}
        />
        <p className="soft small">
          <Trans>
            A list or a whole table will do. Only the names are kept, and only this group sees them.
          </Trans>
        </p>
      </div>
      <Problem error={reading.error} />
      <Button type="submit" look="primary large" disabled={!text.trim() || reading.isPending}>
        {reading.isPending ? t`Reading…` : t`Read the names`}
      </Button>
      <UploadButton onChoose={reading.mutate} />
    </form>
  );
}
