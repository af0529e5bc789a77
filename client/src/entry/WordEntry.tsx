import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { memo, useEffect, useId, useRef } from "react";
import { languageTags } from "../settings/boardLanguage";
import { Icon } from "../ui/Icon";
import { canSubmit, type Draft, type Edit, strayIn } from "./draft";
import "./entry.css";

type Props = {
  draft: Draft;
  onEdit: (change: Edit) => void;
  alphabet: string;
  language: string;
  disabled: boolean;
  waiting?: boolean;
  isRepeat?: boolean;
  /** The field only shows what is traced. */
  tracedOnly?: boolean;
};

const LONGEST_ENTRY = 40;
/** More letters than this are drawn smaller, to fit a phone. */
const LONG_WORD = 8;

/** On a touch screen the focus would raise a keyboard over the board. */
function focusUnlessTouch(input: HTMLInputElement | null) {
  if (matchMedia("(pointer: fine)").matches) input?.focus({ preventScroll: true });
}

function isTyping(event: KeyboardEvent): boolean {
  // Accents and some letters are typed with Option or AltGr.
  if (["Dead", "Process"].includes(event.key)) return true;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut && !event.getModifierState("AltGraph")) return false;
  return /^\S$/u.test(event.key) || event.key === "Backspace";
}

export const WordEntry = memo(function WordEntry({
  draft,
  onEdit,
  alphabet,
  language,
  disabled,
  waiting,
  isRepeat,
  tracedOnly,
}: Props) {
  const input = useRef<HTMLInputElement>(null);
  const helpId = useId();

  useEffect(() => focusUnlessTouch(input.current), []);

  useEffect(() => {
    function focusOnTyping(event: KeyboardEvent) {
      if (!isTyping(event)) return;
      if (tracedOnly) onEdit({ type: "type", text: event.key });
      else input.current?.focus({ preventScroll: true });
    }
    document.addEventListener("keydown", focusOnTyping);
    return () => document.removeEventListener("keydown", focusOnTyping);
  }, [tracedOnly, onEdit]);

  useEffect(() => {
    function clearOnEscape({ key, isComposing }: KeyboardEvent) {
      // While a dialog or an input method is open, Escape is for closing it.
      if (isComposing) return;
      if (key === "Escape" && !document.querySelector("dialog[open]")) onEdit({ type: "cancel" });
    }
    document.addEventListener("keydown", clearOnEscape);
    return () => document.removeEventListener("keydown", clearOnEscape);
  }, [onEdit]);

  /** Refocuses the input, since both buttons become unavailable once the word is gone. */
  function finish(type: "submit" | "cancel") {
    onEdit({ type });
    focusUnlessTouch(input.current);
  }

  const ways = tracedOnly ? t`Drag or tap a word` : t`Type, drag or tap`;
  // Boards in the Latin alphabet all look alike, so another language than the pages' is named.
  const [otherLanguage] = languageTags({ language });
  const prompt = waiting ? t`Get a word ready` : (!tracedOnly && otherLanguage) || ways;
  return (
    <form
      className="entry"
      onSubmit={(event) => {
        event.preventDefault();
        finish("submit");
      }}
    >
      <div className="entry-box">
        <input
          ref={input}
          className="input"
          lang={language}
          data-repeat={isRepeat || undefined}
          data-long={draft.text.length > LONG_WORD || undefined}
          aria-label={t`Your word`}
          aria-describedby={tracedOnly ? helpId : undefined}
          aria-invalid={strayIn(draft, { alphabet, tracedOnly }) !== undefined}
          placeholder={disabled ? undefined : prompt}
          autoComplete="off"
          autoCorrect="off"
          autoCapitalize="none"
          spellCheck={false}
          enterKeyHint="send"
          maxLength={LONGEST_ENTRY}
          readOnly={tracedOnly}
          disabled={disabled}
          value={disabled ? "" : draft.text}
          onChange={({ target, nativeEvent }) =>
            onEdit({
              type: "type",
              text: target.value,
              isComposing: (nativeEvent as InputEvent).isComposing,
            })
          }
          onCompositionEnd={({ currentTarget }) => {
            if (draft.isComposing) onEdit({ type: "type", text: currentTarget.value });
          }}
        />
        {tracedOnly && (
          <span id={helpId} hidden>
            <Trans>
              Words cannot be typed. Go to the board and move with the arrows. Press Enter on a
              word’s first letter, and twice on its last.
            </Trans>
          </span>
        )}
        {draft.text && !disabled && (
          <button
            type="button"
            className="icon-button"
            aria-label={t({ message: "Clear", context: "empty a field" })}
            onClick={() => finish("cancel")}
          >
            <Icon name="cross" />
          </button>
        )}
      </div>
      <button
        type="submit"
        className="button primary"
        aria-label={t({ message: "Submit", comment: "Sends the word" })}
        disabled={disabled || waiting || !canSubmit(draft, { alphabet, tracedOnly })}
      >
        <Icon name="tick" />
      </button>
    </form>
  );
});
