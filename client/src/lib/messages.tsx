/**
 * What Lingui's macros call. Lingui reads `\x41` and `<b>` in a value as if they were part of the
 * message, so these keep a player's name or a title as the text that it is.
 */
import { i18n as lingui, type MessageDescriptor } from "@lingui/core";
import { TransNoContext, type TransProps } from "@lingui/react/server";
import { createElement, Fragment } from "react";

type Values = MessageDescriptor["values"];

function withTexts(values: Values, change: (text: string) => unknown): Values {
  const pairs = Object.entries(values ?? {});
  return Object.fromEntries(
    pairs.map(([name, it]) => [name, typeof it === "string" ? change(it) : it]),
  );
}

export const i18n = {
  _(message: MessageDescriptor): string {
    const values = withTexts(message.values, (text) => text.replaceAll("\\", "\\x5c"));
    return lingui._({ ...message, values });
  },
};

export function Trans(props: TransProps) {
  const values = withTexts(props.values, (text) =>
    /[<>\\]/.test(text) ? createElement(Fragment, null, text) : text,
  );
  return <TransNoContext {...props} values={values} lingui={{ i18n: lingui }} />;
}
