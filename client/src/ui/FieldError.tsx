import { useEffect, useRef } from "react";

/** Why the server refused an option, under its field, which is unfolded and takes the focus. */
export function FieldError({ label, reason }: { label: string; reason: string }) {
  const line = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    line.current?.closest("details")?.setAttribute("open", "");
    line.current?.parentElement?.querySelector<HTMLElement>("input, textarea")?.focus();
    line.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <p ref={line} className="problem" role="alert">
      {sentence(label.replace(/ \(.*/, ""), reason)}
    </p>
  );
}

/** A reason is a whole sentence, or goes on from the name of its field. */
function sentence(name: string, reason: string): string {
  if (/^[A-Z]/.test(reason)) return reason;
  const rule = /^(?:it )?(must .*)/.exec(reason)?.[1];
  return rule ? `${name} ${rule}` : `${name}: ${reason}`;
}
