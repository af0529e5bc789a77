import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useId } from "react";
import { FILE_KINDS } from "../../settings/lists/files";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { type Register, readRegister } from "./register";

type Props = { text: string; onType: (text: string) => void; onRead: (read: Register) => void };

export function RegisterForm({ text, onType, onRead }: Props) {
  const id = useId();
  const reading = useMutation({ mutationFn: readRegister, onSuccess: (read) => onRead(read) });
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
          <Trans comment="A teacher’s list of pupils’ names.">Your register</Trans>
        </label>
        <textarea
          id={id}
          className="input register-text"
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
      <label className="button register-upload">
        <Trans>Upload a file</Trans>
        <input
          type="file"
          className="spoken-only"
          accept={FILE_KINDS}
          onChange={({ target }) => {
            if (target.files?.[0]) reading.mutate(target.files[0]);
            target.value = "";
          }}
        />
      </label>
    </form>
  );
}
