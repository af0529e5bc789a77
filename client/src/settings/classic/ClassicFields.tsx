import { Choice } from "../../ui/Choice";
import { Field } from "../../ui/Field";
import type { FieldsProps } from "../binding";
import { SecondsField, SeedField } from "../commonFields";

export function ClassicFields({ bind, onPaper }: FieldsProps) {
  const typedBoard = !!bind("board").value.trim();
  const richness = bind("min_words");
  return (
    <>
      <Choice
        legend="Board size"
        choices={["4", "5", "6"].map((size) => [size, `${size}×${size}`])}
        disabled={typedBoard}
        {...bind("size")}
      />
      <Choice
        legend="Shortest word"
        choices={[["", "Usual"], ...["3", "4", "5", "6"].map((n): [string, string] => [n, n])]}
        {...bind("min_length")}
      />
      <Choice
        legend="Trails"
        choices={[
          ["bent", "May bend"],
          ["straight", "Straight only"],
        ]}
        {...bind("paths")}
      />
      <Choice
        legend="Words to find"
        choices={[
          ["", "As the dice fall"],
          ["rich", "Rich board"],
        ]}
        disabled={typedBoard}
        {...richness}
        // A shared link holds a word count in place of "rich".
        value={richness.value && "rich"}
      />
      <div className="options-pair">
        {!onPaper && (
          <SecondsField
            label="Seconds (0: no clock)"
            placeholder={bind("size").value === "6" ? "240" : "180"}
            {...bind("seconds")}
          />
        )}
        <SeedField disabled={typedBoard} {...bind("seed")} />
      </div>
      <Field label="Your own board" placeholder="pers/latg/sine/ters" {...bind("board")} />
    </>
  );
}

export function ScoringField({ bind }: FieldsProps) {
  const scoring = bind("scoring");
  return (
    <>
      <Choice
        legend="A word that several players find"
        choices={[
          ["", "Auto"],
          ["unique", "Scores for nobody"],
          ["all", "Scores for all"],
          ["coop", "Co-op: one list"],
        ]}
        {...scoring}
      />
      {!scoring.value && (
        <p className="soft small">Auto: for nobody, or for all when more than 8 play.</p>
      )}
    </>
  );
}
