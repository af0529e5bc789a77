import { useRef, useState } from "react";
import { Icon } from "./Icon";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

/** A link to share, in a field where it can also be copied by hand. */
export function CopyLink({ label, path }: { label: string; path: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const url = location.origin + path;

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // Plain http has no clipboard API, but may still copy a selection.
      field.current?.select();
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div>
      <div className="field-row">
        <input
          ref={field}
          className="input"
          aria-label={label}
          value={url}
          readOnly
          onFocus={(event) => event.target.select()}
        />
        <button type="button" className="button" onClick={copy} onBlur={() => setCopied(null)}>
          <Icon name={copied ? "tick" : "copy"} />
          <span aria-live="polite">{copied ? "Copied" : "Copy link"}</span>
        </button>
      </div>
      {LOOPBACK.test(location.hostname) && (
        <p className="soft hint">
          This link works only on this computer. For others, start the server with{" "}
          <code>--host 0.0.0.0</code> and open its network address.
        </p>
      )}
      {copied === false && <p role="alert">This browser will not copy. Copy the link by hand.</p>}
    </div>
  );
}
