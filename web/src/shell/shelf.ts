import * as registered from "../games";
import { api } from "./api";
import type { Box } from "./game";
import type { ServerInfo } from "./schema";

const boxes: Box[] = Object.values(registered);

export function boxOf(name: string): Box | undefined {
  return boxes.find((box) => box.name === name);
}

let asked: Promise<ServerInfo> | undefined;

export function serverInfo(): Promise<ServerInfo> {
  asked ??= api<ServerInfo>("GET", "server").catch((error) => {
    asked = undefined;
    throw error;
  });
  return asked;
}
