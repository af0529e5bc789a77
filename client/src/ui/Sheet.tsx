import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { Icon } from "./Icon";

type Props = { title: string; onClose: () => void; children: ReactNode };

/** A dialog that is open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className="dialog sheet card"
      aria-labelledby={titleId}
      // React bubbles `close` up from nested dialogs too.
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <div className="stack">
        <div className="row spread sheet-top">
          <h2 id={titleId}>{title}</h2>
          <button
            type="button"
            className="icon-button"
            aria-label={t({ message: "Close", context: "dialog" })}
            onClick={() => dialog.current?.close()}
          >
            <Icon name="cross" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
