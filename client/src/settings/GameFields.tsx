import { LanguageSelect } from "../ui/LanguageSelect";
import { bindOptions, type FieldsProps } from "./binding";
import { ENGLISH } from "./boardLanguage";
import { FamilyField } from "./FamilyField";
import { MODES } from "./modes";
import { modeOf } from "./newGame";
import type { Options } from "./options";
import "./options.css";

type Props = Omit<FieldsProps, "bind"> & {
  options: Options;
  onChange: (options: Options) => void;
  /** The last refusal of these options. */
  error: Error | null;
};

/** The settings of the chosen game, with its list. `checkedRequest` makes them ready to send. */
export function GameFields({ options, onChange, error, ...rest }: Props) {
  const bind = bindOptions(options, onChange, error);
  const { Fields } = MODES[modeOf(options)];
  return (
    <>
      <LanguageSelect {...bind("language")} value={options.language || ENGLISH} />
      <Fields bind={bind} {...rest} />
      <FamilyField bind={bind} />
    </>
  );
}
