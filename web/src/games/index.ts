// A game is registered by one line here.
export {};
