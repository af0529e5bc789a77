import { LONGEST_PUPIL_NAME } from "../../features/groups/limits";

export const fold = (name: string) => name.trim().replace(/\s+/g, " ").toLowerCase();

/** A second Sam becomes "Sam 2", so that cards, reports and tables all tell the two apart. */
export function numberNamesakes(names: string[], members: string[]): string[] {
  const taken = new Set(members.map(fold));
  const typed = new Set(names.map(fold));
  return names.map((name) => {
    if (!fold(name)) return name;
    let own = name;
    for (let n = 2; taken.has(fold(own)) || (own !== name && typed.has(fold(own))); n++) {
      own = `${[...name.trim()].slice(0, LONGEST_PUPIL_NAME - ` ${n}`.length).join("")} ${n}`;
    }
    taken.add(fold(own));
    return own;
  });
}
