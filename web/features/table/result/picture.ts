import { type Rulebook, teamOf } from "../../../../shared/game.ts";
import type { Scene } from "../../../../shared/protocol/snapshot.ts";
import { language } from "../../../../shared/wording/language.ts";
import { seatColour } from "../../../ui/seat-mark.tsx";
import { honoursOf } from "./honours.ts";

const WIDTH = 1200;
const HEIGHT = 800;
const MARGIN = 70;
const PORTRAITS_Y = 320;
const BUBBLES = 28;
/** The shape of `.result-crown`, in a box of 24 by 24. */
const CROWN = "M5 18 3 7l5.5 4L12 5l3.5 6L21 7l-2 11Z";

type Pen = CanvasRenderingContext2D;

/** A canvas knows no custom properties, so the page is asked what one comes to. */
function resolved(property: "color" | "font-family", value: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.setProperty(property, value);
  const found = getComputedStyle(probe).getPropertyValue(property);
  probe.remove();
  return found;
}

/** An image may not refer to another file, so the sprite is copied into it. */
async function creature(sprite: string, avatar: string): Promise<HTMLImageElement> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" color="${resolved("color", "var(--seat-ink)")}">${sprite}<use href="#${avatar}"/></svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  return image;
}

function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function drawSea(pen: Pen): void {
  const water = pen.createLinearGradient(0, 0, 0, HEIGHT);
  water.addColorStop(0, resolved("color", "var(--shallows)"));
  water.addColorStop(1, resolved("color", "var(--deep)"));
  pen.fillStyle = water;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  for (let n = 1; n <= BUBBLES; n++)
    disc(pen, (n * 457) % WIDTH, (n * n * 83) % HEIGHT, 6 + ((n * 7) % 26), "#ffffff12");
}

function drawCrown(pen: Pen, x: number, bottom: number, width: number): void {
  pen.save();
  pen.translate(x - width / 2, bottom - width * 0.75);
  pen.scale(width / 24, width / 24);
  pen.fillStyle = "#f3e27a";
  pen.fill(new Path2D(CROWN));
  pen.restore();
}

/** A centred line, in smaller type if it would not fit. */
function write(pen: Pen, text: string, y: number, size: number, heading = false): void {
  const family = resolved("font-family", heading ? "var(--font-display)" : "var(--font)");
  const font = (pixels: number): string => `${heading ? 700 : 400} ${pixels}px ${family}`;
  pen.font = font(size);
  pen.font = font(size * Math.min(1, (WIDTH - 2 * MARGIN) / pen.measureText(text).width));
  pen.fillStyle = resolved("color", heading ? "var(--deep-ink)" : "var(--deep-ink-soft)");
  pen.textAlign = "center";
  pen.direction = language().dir;
  pen.fillText(text, WIDTH / 2, y);
}

/** The winners under the sea, with the game's name and `result`, as a PNG. */
export async function pictureOf(rulebook: Rulebook, scene: Scene, result: string): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("There is no canvas to draw on.");
  const sprite = await (await fetch("/avatars.svg")).text();
  const { won, seats, title, names } = honoursOf(rulebook, scene);
  const creatures = await Promise.all(
    seats.map((seat) => {
      const info = scene.seats[seat];
      return creature(sprite, (info.kind !== "free" && info.avatar) || "fish");
    }),
  );

  drawSea(pen);
  const pitch = Math.min(270, (WIDTH - 2 * MARGIN) / seats.length);
  const radius = pitch * 0.42;
  for (const [at, seat] of seats.entries()) {
    const x = WIDTH / 2 + (at - (seats.length - 1) / 2) * pitch;
    disc(pen, x, PORTRAITS_Y, radius + 7, "#fff");
    disc(pen, x, PORTRAITS_Y, radius, resolved("color", seatColour(seat, teamOf(rulebook, seat))));
    pen.drawImage(creatures[at], x - radius, PORTRAITS_Y - radius, 2 * radius, 2 * radius);
    if (won) drawCrown(pen, x, PORTRAITS_Y - radius - 14, radius * 0.8);
  }
  write(pen, rulebook.title, 90, 48, true);
  write(pen, title, 545, 88, true);
  write(pen, names, 612, 38);
  write(pen, result, names ? 675 : 630, 44);
  write(pen, location.host, 755, 28);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture is empty.")))),
  );
}
