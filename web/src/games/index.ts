// A game is registered by one line here.

export { default as hempelsSofa } from "./hempels-sofa";
export { default as packenWirs } from "./packen-wirs";
export { default as speicherstadt } from "./speicherstadt";
