import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMisses } from "../../features/review/misses";
import { PracticeButton } from "../../features/review/PracticeButton";
import { useMyLanguage } from "../../settings/boardLanguage";
import { Tags } from "../../ui/Tags";

const FIRST_FEW = 8;

export function Misses() {
  const language = useMyLanguage();
  const misses = useMisses(language);
  if (!misses?.length) return null;
  const words = misses
    .slice(0, FIRST_FEW)
    .map(({ word, times }) => word.toUpperCase() + (times > 1 ? ` ×${times}` : ""));
  return (
    <section className="card stack">
      <h2>
        <Trans>Missed lately</Trans>
      </h2>
      <Tags label={t`Missed lately`} tags={words} />
      <PracticeButton language={language} />
    </section>
  );
}
