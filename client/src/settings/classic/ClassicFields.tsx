import { useState } from "react";
import { Choice } from "../../ui/Choice";
import { Field } from "../../ui/Field";
import type { Binding, FieldsProps } from "../binding";
import { SecondsField, SeedField } from "../commonFields";

export function ClassicFields({ bind, onPaper, keepsBoard }: FieldsProps) {
  const typedBoard = keepsBoard || !!bind("board").value.trim();
  const isSprint = bind("values").value === "sprint";
  const classicSeconds = bind("size").value === "6" ? "240" : "180";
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
      <WordsToFind
        key={String(isSprint)}
        isSprint={isSprint}
        disabled={typedBoard}
        {...bind("min_words")}
      />
      <div className="options-pair">
        {!onPaper && (
          <SecondsField
            label="Seconds (0: no clock)"
            placeholder={isSprint ? "80" : classicSeconds}
            {...bind("seconds")}
          />
        )}
        <SeedField disabled={typedBoard} {...bind("seed")} />
      </div>
      <Field label="Your own board" placeholder="pers/latg/sine/ters" {...bind("board")} />
    </>
  );
}

/** A link or a dealt game has a number of words, which is then a choice of its own. */
function WordsToFind({
  value,
  isSprint,
  ...props
}: Binding & { isSprint: boolean; disabled: boolean }) {
  const [number] = useState(/^[1-9]\d*$/.test(value) ? value : null);
  const choices: [string, string][] = [
    ["", isSprint ? "Plenty" : "As the dice fall"],
    ["rich", "Rich board"],
  ];
  if (number) choices.push([number, `${number} or more`]);
  const chosen = value === number ? value : value && "rich";
  return <Choice legend="Words to find" choices={choices} value={chosen} {...props} />;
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
        <p className="soft small">
          {bind("values").value === "sprint"
            ? "Auto: for all, in a Sprint."
            : "Auto: for nobody, or for all when more than 8 play."}
        </p>
      )}
    </>
  );
}
