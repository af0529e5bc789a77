import { useEffect, useRef } from "react";

/** Why the server refused an option, under its field, which is unfolded and takes the focus. */
export function Fault({ label, reason }: { label: string; reason: string }) {
  const line = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    line.current?.closest("details")?.setAttribute("open", "");
    line.current?.parentElement?.querySelector<HTMLElement>("input, textarea")?.focus();
    line.current?.scrollIntoView({ block: "nearest" });
  }, []);

  const name = label.replace(/ \(.*/, "");
  const rule = /^(?:string |input )?((?:must|should) .*)/.exec(reason)?.[1];
  return (
    <p ref={line} className="problem" role="alert">
      {rule ? `${name} ${rule}` : `${name}: ${reason}`}
    </p>
  );
}
