import { LONGEST_PUPIL_NAME } from "../../features/groups/limits";

/** The same for names that differ only in case or spacing, and empty for a blank one. */
export const nameKey = (name: string) => name.trim().replace(/\s+/g, " ").toLowerCase();

/** A second Sam becomes "Sam 2", so that cards, reports and tables all tell the two apart. */
export function numberNamesakes(names: string[], members: string[]): string[] {
  const taken = new Set(members.map(nameKey));
  const typed = new Set(names.map(nameKey));
  return names.map((name) => {
    if (!nameKey(name)) return name;
    let own = name;
    for (let n = 2; taken.has(nameKey(own)) || (own !== name && typed.has(nameKey(own))); n++) {
      own = `${[...name.trim()].slice(0, LONGEST_PUPIL_NAME - ` ${n}`.length).join("")} ${n}`;
    }
    taken.add(nameKey(own));
    return own;
  });
}
