import { useEffect, useState } from "preact/hooks";

export interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/** The result of `load`, which runs again when `key` changes. The old value stays meanwhile. */
export function useLoaded<Value>(load: () => Promise<Value> | undefined, key = ""): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load()?.then(
      (value) => wanted && setLoaded({ value }),
      (error) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded;
}
