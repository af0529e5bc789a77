import { Choice } from "../../ui/Choice";
import { Field } from "../../ui/Field";
import type { FieldsProps } from "../binding";
import { SecondsField, SeedField } from "../commonFields";
import { OwnWords } from "./OwnWords";

export function SearchFields({ bind, onPaper }: FieldsProps) {
  const race = bind("race").value === "yes";
  return (
    <>
      <OwnWords {...bind("words")} />
      {!onPaper && (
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
          placeholder="15"
          {...bind("size")}
        />
        {!onPaper && (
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
      <Choice
        legend="Planted words"
        choices={[
          ["no", "Show lengths"],
          ["yes", "Show words"],
        ]}
        {...bind("show_words")}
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
