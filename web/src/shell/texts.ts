import { de } from "./de";
import { en } from "./en";
import { catalogue } from "./words";

export const t = catalogue(en, de);
