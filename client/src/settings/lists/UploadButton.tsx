import { Trans } from "@lingui/react/macro";
import "./upload-button.css";

const FILE_KINDS = ".txt,.csv,.tsv,.md,.docx,.xlsx,.xls,.ods,text/*";

type Props = { look?: string; onChoose: (file: File) => void };

export function UploadButton({ look = "", onChoose }: Props) {
  return (
    <label className={`button upload-button ${look}`}>
      <Trans>Upload a file</Trans>
      <input
        type="file"
        className="spoken-only"
        accept={FILE_KINDS}
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          // Otherwise choosing the same file again would not count as a change.
          target.value = "";
        }}
      />
    </label>
  );
}
