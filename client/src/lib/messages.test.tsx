import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";

const NAMES = ["<b>Al</b>", "<0/>", "</0>", "\\x41\\u0042", "{name}", "#", "it's"];

test.each(NAMES)("%s stays as it is in a message", (name) => {
  expect(t`Hello ${name}`).toBe(`Hello ${name}`);
  const marked = (
    <Trans>
      Hello <i>{name}</i>
    </Trans>
  );
  const plain = (
    <>
      Hello <i>{name}</i>
    </>
  );
  expect(renderToStaticMarkup(marked)).toBe(renderToStaticMarkup(plain));
});
