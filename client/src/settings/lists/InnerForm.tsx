import type { KeyboardEvent, ReactNode } from "react";

type Props = { onSubmit: () => void; onCancel: () => void; children: ReactNode };

/** Forms cannot nest. This keeps Enter from starting the game, and Escape from closing its dialog. */
export function InnerForm({ onSubmit, onCancel, children }: Props) {
  function onKeyDown(event: KeyboardEvent) {
    const submits = event.key === "Enter" && event.target instanceof HTMLInputElement;
    if (event.nativeEvent.isComposing || !(submits || event.key === "Escape")) return;
    event.preventDefault();
    if (submits) onSubmit();
    else onCancel();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls inside
    <div className="stack list-form" onKeyDown={onKeyDown} ref={bringIntoView}>
      {children}
    </div>
  );
}

/** The focus shows only the first field, and the buttons may lie under the page's own. */
function bringIntoView(form: HTMLDivElement | null) {
  form?.scrollIntoView({ block: "nearest" });
}
