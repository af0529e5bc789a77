import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type MouseEvent, useRef, useState } from "react";
import { Button } from "./Button";
import { Icon } from "./Icon";

type Props = {
  label: string;
  text: string;
  action: string;
  /** For text too long to read in a field. The field then shows only if copying fails. */
  long?: boolean;
};

/** Text to copy, in a field where it can also be copied by hand. */
export function CopyField({ label, text, action, long }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  const isHidden = long && copied !== false;

  async function copy({ currentTarget: button }: MouseEvent<HTMLElement>) {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Plain http has no clipboard API, but may still copy a selection.
      field.current?.select();
      const worked = document.execCommand("copy");
      if (worked) button.focus();
      setCopied(worked);
    }
  }

  return (
    <>
      <div className="field-row copy-field">
        <input
          ref={field}
          className={isHidden ? "spoken-only" : "input"}
          tabIndex={isHidden ? -1 : undefined}
          aria-label={label}
          value={text}
          readOnly
          onFocus={(event) => event.target.select()}
        />
        <Button onClick={copy} onBlur={() => setCopied(null)}>
          <Icon name={copied ? "tick" : "copy"} />
          <span aria-live="polite">{copied ? t`Copied` : action}</span>
        </Button>
      </div>
      {copied === false && (
        <p role="alert">
          <Trans>This browser will not copy. Copy it by hand.</Trans>
        </p>
      )}
    </>
  );
}
