import { Choice } from "../../ui/Choice";
import { Field } from "../../ui/Field";
import { onDemand } from "../../ui/onDemand";
import type { FieldsProps } from "../binding";
import { SecondsField, SeedField } from "../commonFields";
import { WITH_A_LIST } from "../options";
import { DIRECTIONS } from "./directions";

const OwnWords = onDemand(async () => (await import("./OwnWords")).OwnWords);

export function SearchFields({ bind, onPaper, forAssignment }: FieldsProps) {
  const mayTakeTurns = !onPaper && !forAssignment;
  const race = forAssignment || bind("race").value === "yes";
  const exact = bind("exact");
  const hasList = !!(bind("words").value.trim() || bind("list").value);
  const isExact = exact.value === WITH_A_LIST ? hasList : !["", "no"].includes(exact.value);
  return (
    <>
      {!forAssignment && <OwnWords bind={bind} />}
      {(hasList || isExact) && (
        <div className="field">
          <Choice
            legend="What counts"
            choices={[
              ["yes", "Only the list"],
              ["no", "Any English word"],
            ]}
            {...exact}
            value={isExact ? "yes" : "no"}
          />
          <p className="soft small">
            {isExact
              ? "Words keep their own letters, and must be traced on the grid."
              : "Accents are dropped, and words may be typed."}
          </p>
        </div>
      )}
      <PlantedWordsChoice bind={bind} />
      <Choice
        legend="Words run"
        choices={Object.entries(DIRECTIONS).map(([value, { label }]) => [value, label])}
        {...bind("directions")}
        value={bind("directions").value || "all"}
      />
      <Choice
        legend="Letters"
        choices={[
          ["", "Capitals"],
          ["yes", "Lower case"],
        ]}
        {...bind("lower_case")}
      />
      {mayTakeTurns && (
        <Choice
          legend="Players search"
          choices={[
            ["", "In turns"],
            ["yes", "All at once: a race"],
          ]}
          {...bind("race")}
        />
      )}
      <div className="options-pair">
        <Field
          label="Grid size (8 to 20)"
          type="number"
          min={8}
          max={20}
          placeholder={forAssignment && hasList ? "To fit" : "15"}
          {...bind("size")}
        />
        {mayTakeTurns && (
          <Field
            label="Turns each"
            disabled={race}
            type="number"
            min={1}
            max={1000}
            placeholder="No limit"
            {...bind("turns")}
          />
        )}
      </div>
      <Choice
        legend="Shortest word"
        choices={["2", "3", "4", "5", "6"].map((n) => [n, n])}
        {...bind("min_length")}
      />
      <div className="options-pair">
        {!onPaper && (
          <SecondsField
            label={race ? "Seconds in all" : "Seconds a turn"}
            placeholder={race ? "300" : "60; solo none"}
            {...bind("seconds")}
          />
        )}
        <SeedField {...bind("seed")} />
      </div>
    </>
  );
}

function PlantedWordsChoice({ bind }: FieldsProps) {
  const { value, onChange } = bind("show_words");
  const showsClues = bind("clues").value === "yes";
  const choices: [string, string][] = [
    ["no", "Show lengths"],
    ["yes", "Show words"],
  ];
  const mayHaveClues =
    showsClues || bind("words").value || bind("list").value || bind("exact").value === "yes";
  if (mayHaveClues) choices.push(["clues", "Show clues"]);
  return (
    <div className="field">
      <Choice
        legend="Planted words"
        choices={choices}
        value={showsClues ? "clues" : value}
        onChange={(choice) =>
          choice === "clues" ? onChange("yes", { clues: "yes" }) : onChange(choice, { clues: "" })
        }
      />
      {showsClues && <p className="soft small">A word that has no clue is shown itself.</p>}
    </div>
  );
}
