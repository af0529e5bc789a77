/**
 * The rules, signing in and profiles are detours, which return to the page where they began.
 * That page is kept in the history entry, so it outlasts a reload and Back.
 */
import type { AroundNavHandler } from "wouter";
import { navigate } from "wouter/use-browser-location";

/** A page as it was left. */
type Start = { href: string; state: unknown };

const HOME: Start = { href: "/", state: null };

const DETOURS = {
  rules: /^\/how-to-play/,
  signIn: /^\/(sign-in|sign-up|recover|card)/,
  profile: /^\/(me$|p\/|account)/,
};

function detourAt(path: string) {
  return Object.values(DETOURS).find((pattern) => pattern.test(path));
}

export function detourStart(): Start {
  return history.state?.start ?? HOME;
}

/** Wraps every navigation, and records where a detour began, so that links need not. */
export const rememberingStart: AroundNavHandler = (go, to, options) => {
  const [from, next] = [detourAt(location.pathname), detourAt(to)];
  const isReturning = options?.state !== undefined;
  if (!next || isReturning) return go(to, options);
  // From a sign-in form to a profile is one detour, so Back skips the form.
  const continues = from === next || (from === DETOURS.signIn && next === DETOURS.profile);
  const here = { href: location.pathname + location.search + location.hash, state: history.state };
  go(to, { ...options, state: { start: continues ? detourStart() : here } });
};

/** Takes the place of a form that has been sent, so that Back does not show it again. */
export function endDetour() {
  const { href, state } = detourStart();
  navigate(href, { replace: true, state });
}
