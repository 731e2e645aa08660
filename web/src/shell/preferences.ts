import { Kept } from "./kept";

export const preferences = new Kept("preferences", {
  name: "",
  language: null as string | null,
  muted: false,
  notify: false,
});
