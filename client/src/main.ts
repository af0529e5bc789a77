import { loadPageLanguage } from "./lib/pageLanguage";

// In this order, because a module may make text as soon as it is loaded.
void loadPageLanguage().then(() => import("./app/start"));
