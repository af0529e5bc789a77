import { type ReactNode, useId } from "react";
import { useArrowKeys } from "../lib/useArrowKeys";

type Props<Tab> = {
  label: string;
  tabs: Tab[];
  current: Tab;
  onChange: (tab: Tab) => void;
  children: ReactNode;
};

export function Tabs<Tab extends { name: string }>({
  label,
  tabs,
  current,
  onChange,
  children,
}: Props<Tab>) {
  const id = useId();
  const { onKeyDown } = useArrowKeys(1, tabs.length);
  return (
    <>
      <div className="choices" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab.name}
            type="button"
            role="tab"
            aria-selected={tab === current}
            aria-controls={id}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => onChange(tab)}
            onFocus={() => tab !== current && onChange(tab)}
          >
            {tab.name}
          </button>
        ))}
      </div>
      <div id={id} className="stack" role="tabpanel" aria-label={current.name}>
        {children}
      </div>
    </>
  );
}
