import { useEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../schema";
import { Picture } from "./room/picture";
import type { Cast } from "./wire";

/** The 3D room on a canvas. `picture` is null where the browser cannot draw it. */
export function usePicture(room: Room, cast: Cast) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<Picture | null>();
  useEffect(() => {
    if (!canvas.current) return;
    const style = getComputedStyle(canvas.current);
    const colours = cast.seats.map((seat) => style.getPropertyValue(`--seat-${seat}`).trim());
    let made: Picture | null = null;
    try {
      made = new Picture(canvas.current, room, cast, colours);
    } catch (error) {
      console.warn(error);
    }
    setPicture(made);
    return () => made?.close();
  }, []);
  return { canvas, picture };
}
