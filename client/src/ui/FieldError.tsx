import { useEffect, useRef } from "react";
import { pageLanguage } from "../lib/pageLanguage";

/** Why the server refused a field. It opens any fold around the field and focuses the input. */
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

/** A translated or capitalized reason is a whole sentence. Any other needs the field's name before it. */
function sentence(name: string, reason: string): string {
  if (pageLanguage() !== "en" || /^\p{Lu}/u.test(reason)) return reason;
  const rule = /^(?:it )?(must .*)/.exec(reason)?.[1];
  return rule ? `${name} ${rule}` : `${name}: ${reason}`;
}
