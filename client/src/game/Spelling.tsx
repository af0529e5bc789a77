/** A word that CSS may put in capitals. Its ß stays one letter, as it is on the grid. */
export function Spelling({ word }: { word: string }) {
  return word.split(/(ß)/).map((part, index) =>
    part === "ß" ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: a word's parts never move
      <span key={index} className="keeps-case">
        ß
      </span>
    ) : (
      part
    ),
  );
}
