// Reads any gamepad as one in the browser's standard layout, whose controls have the names of an Xbox pad's.
import * as z from "zod/mini";

export const PAD_BUTTONS = "A B X Y LB RB LT RT View Start LS RS Up Down Left Right".split(" ");
/** Each stick's axes, by their negative and positive halves. */
export const PAD_AXES = ["LS← LS→", "LS↑ LS↓", "RS← RS→", "RS↑ RS↓"].map((each) => each.split(" ") as [string, string]);

/** A hat is one axis with eight positions, clockwise from up at -1 to 1. At rest it reads more than this. */
export const HAT_AT_REST = 1.1;
const HAT_POSITIONS = 8;

export const SOURCE = z.union([
  z.object({ button: z.number() }),
  // Half of a stick's axis rests at 0, and a trigger at -1 or 1.
  z.object({ axis: z.number(), rest: z.number(), full: z.number() }),
  z.object({ hat: z.number(), position: z.number() }),
]);

export type Source = z.infer<typeof SOURCE>;

/** Where each control is, by its name. */
export type Layout = Record<string, Source>;

/** How far each control is pressed, from 0 to 1. */
export type Reading = Record<string, number>;

export const STANDARD: Layout = Object.fromEntries([
  ...PAD_BUTTONS.map((name, button) => [name, { button }]),
  ...PAD_AXES.flatMap((halves, axis) => halves.map((name, at) => [name, { axis, rest: 0, full: at ? 1 : -1 }])),
]);

export const hatPosition = (value: number) => Math.round(((value + 1) / 2) * (HAT_POSITIONS - 1));

/** Browsers give exactly 0 for an axis that has not moved yet, wherever it rests. That is no press. */
export function readSource({ buttons, axes }: Gamepad, source: Source): number {
  if ("button" in source) return buttons[source.button]?.value ?? 0;
  const value = axes["hat" in source ? source.hat : source.axis];
  if (!value || Math.abs(value) > HAT_AT_REST) return 0;
  if ("axis" in source) return Math.min(Math.max((value - source.rest) / (source.full - source.rest), 0), 1);
  const apart = Math.abs(hatPosition(value) - source.position);
  return Number(Math.min(apart, HAT_POSITIONS - apart) <= 1);
}

export const readPad = (pad: Gamepad, layout: Layout): Reading =>
  Object.fromEntries(Object.entries(layout).map(([name, source]) => [name, readSource(pad, source)]));

export const connectedPads = () => navigator.getGamepads().filter((pad) => pad !== null);
