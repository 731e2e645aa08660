// A table's edition. It comes beside the socket, since it is large and only HTTP compresses it.
import { useLayoutEffect, useState } from "preact/hooks";
import { api, atTable } from "../lib/api";
import { backOff } from "../lib/socket";

/** It keeps asking, as the socket does, which tells of whatever is wrong. */
export function useEdition(id: string, wanted: boolean): unknown {
  const [found, setFound] = useState<{ id: string; edition: unknown }>();
  useLayoutEffect(() => {
    let [asking, failures] = [wanted, 0];
    function ask() {
      if (!asking) return;
      api("get", "/api/tables/{id}/edition", atTable(id, null)).then(
        (edition) => asking && setFound({ id, edition }),
        () => setTimeout(ask, backOff(failures++, Math.random())),
      );
    }
    ask();
    return () => {
      asking = false;
    };
  }, [id, wanted]);
  return found?.id === id ? found.edition : undefined;
}
