import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { type Letters, readingQuery, unseenText } from "./reading";

const TYPING_PAUSE_MS = 500;

/** How the server reads some text. While it is being typed, the last reading stays. */
export function useTextReading(text: string, letters: Letters) {
  const [asked, setAsked] = useState(text);
  useEffect(() => {
    // More than a key's worth at once is a paste, which need not wait.
    const isTyping = Math.abs(text.length - asked.length) < 20 && text !== "";
    const timer = setTimeout(() => setAsked(text), isTyping ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [text, asked]);

  const { data, error, isPlaceholderData } = useQuery({
    ...readingQuery(asked, letters),
    placeholderData: keepPreviousData,
    enabled: !!asked.trim(),
  });
  const hasText = !!text.trim() && !!asked.trim();
  const isCurrent = hasText && !!data && !isPlaceholderData && asked.trim() === text.trim();

  useEffect(() => {
    if (isCurrent && unseenText.get() === text.trim()) unseenText.set(null);
  }, [isCurrent, text]);

  return { reading: hasText ? data : undefined, error: hasText ? error : null, isCurrent };
}
