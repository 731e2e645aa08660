// Outlines of where the pieces belong.
import { BoxGeometry, Group, Mesh, MeshBasicMaterial } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Piece } from "../../schema";
import { point } from "../wire";
import { sizeOf } from "./furniture";

const BAR = 0.17;

export class Ghost extends Group {
  private readonly edges = new MeshBasicMaterial({ transparent: true });

  constructor(piece: Piece) {
    super();
    const bars = piece.solids.flatMap(({ at, size }) => {
      const [[x, y, z], [width, depth, height]] = [point(at), point(size)];
      return [-0.5, 0.5]
        .flatMap((one) =>
          [-0.5, 0.5].flatMap((other) => [
            new BoxGeometry(width, BAR, BAR).translate(0, one * depth, other * height),
            new BoxGeometry(BAR, depth, BAR).translate(one * width, 0, other * height),
            new BoxGeometry(BAR, BAR, height).translate(one * width, other * depth, 0),
          ]),
        )
        .map((bar) => bar.translate(x, y, z + height / 2));
    });
    const [width, depth] = sizeOf(piece);
    const glow = new MeshBasicMaterial({ color: "#fffbe6", transparent: true, opacity: 0.7 });
    this.add(
      new Mesh(mergeGeometries(bars), this.edges),
      new Mesh(new BoxGeometry(width, depth, 0.06), glow),
    );
  }

  /** `due` marks the one that is wanted now. */
  show(x: number, y: number, due: boolean): void {
    this.position.set(x, y, 0);
    this.edges.color.set(due ? "#ffe419" : "#ffffff");
    this.edges.opacity = due ? 1 : 0.6;
  }
}
