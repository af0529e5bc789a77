import { Button } from "../ui/Button";
import "./options.css";

const CROWD = 8;

/** Whether so many play that nearly every word would cancel. */
export function isCrowd(players: number, scoring: string): boolean {
  return players > CROWD && (scoring || "unique") === "unique";
}

export function CrowdAdvice({ onAccept }: { onAccept: () => void }) {
  return (
    <div className="advice stack">
      <p role="status">With more than {CROWD} players, nearly every word would cancel out.</p>
      <Button onClick={onAccept}>Let every word score</Button>
    </div>
  );
}
