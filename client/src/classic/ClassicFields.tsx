import { Choice } from "../options/Choice";
import { Field, type FieldsProps, SecondsField, SeedField } from "../options/Field";

export function ClassicFields({ bind }: FieldsProps) {
  const typedBoard = !!bind("board").value.trim();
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
      <div className="options-pair">
        <SecondsField
          label="Seconds (0: no clock)"
          placeholder={bind("size").value === "6" ? "240" : "180"}
          {...bind("seconds")}
        />
        <SeedField disabled={typedBoard} {...bind("seed")} />
      </div>
      <Field label="Your own board" placeholder="pers/latg/sine/ters" {...bind("board")} />
    </>
  );
}

export function ScoringField({ bind }: FieldsProps) {
  return (
    <Choice
      legend="A word that several players find"
      choices={[
        ["unique", "Scores for nobody"],
        ["all", "Scores for all"],
      ]}
      {...bind("scoring")}
    />
  );
}
