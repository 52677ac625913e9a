import { hasSameShape, isNear, isPlainCopy, measure, note, type Stroke, trace } from "./stroke";

/** Draws strokes on one canvas, and remembers those that come again. */
export interface Copier {
  /** `owner` tells a stroke from the others, from one frame to the next. */
  draw(owner: object, stroke: Stroke): void;
  /** Takes the canvas's size in pixels. */
  setSize(columns: number, rows: number): void;
  /** Ends a frame, and frees the copy of every owner that was not in it. */
  endFrame(): void;
}

/** A stroke as it was last drawn, for how many frames it has stayed so, and its copy, whose corner is at `left` and `top`. */
interface Memory extends Stroke {
  seenAt: number;
  steadyFrames: number;
  /** Whether it is large or faint, and has been seen to move. Its copy is then whole, where any other is cut to the canvas. */
  slides: boolean;
  copy: ImageBitmap | null;
  left: number;
  top: number;
}

/** In pixels. A smaller stroke is not worth a copy. */
const SMALLEST = 1000;
/** In pixels. A larger one is ground or sky, on which a move by whole pixels does not show. */
const LARGE = 60_000;
/** Nor does it show on a stroke that is less opaque than this. */
const FAINT = 0.3;
/** In canvases: what all copies may hold, what one frame may make, and the most of one copy that is not cut to the canvas. */
const SHARES = { all: 8, aFrame: 1, whole: 1.5 };
const STEADY_FRAMES = 4;

/**
 * Without a GPU, resampling a picture costs several times as much as copying it pixel for pixel. So a stroke that stays
 * as it is gets resampled once, and one that is off the canvas is skipped.
 */
export function createCopier(pen: CanvasRenderingContext2D): Copier {
  const memories = new Map<object, Memory>();
  const box = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  let width = 0;
  let height = 0;
  let frames = 0;
  let heldPixels = 0;
  let newPixels = 0;

  function dropCopy(memory: Memory): void {
    if (memory.copy) heldPixels -= memory.copy.width * memory.copy.height;
    memory.copy?.close();
    memory.copy = null;
    memory.steadyFrames = 0;
  }

  function recall(owner: object, stroke: Stroke, maySlide: boolean): Memory {
    let memory = memories.get(owner);
    if (!memory) {
      memory = {
        ...stroke,
        bounds: { ...stroke.bounds },
        seenAt: 0,
        steadyFrames: 0,
        slides: false,
        copy: null,
        left: 0,
        top: 0,
      };
      memories.set(owner, memory);
    }
    memory.seenAt = frames;
    memory.steadyFrames++;
    const isSame = hasSameShape(memory, stroke);
    if (isSame && (memory.slides || (isNear(memory.x, stroke.x) && isNear(memory.y, stroke.y)))) return memory;
    memory.slides = isSame && maySlide;
    dropCopy(memory);
    note(memory, stroke);
    return memory;
  }

  function makeCopy(memory: Memory, stroke: Stroke): void {
    const isWhole = memory.slides;
    const left = isWhole ? box.minX : Math.max(0, box.minX);
    const top = isWhole ? box.minY : Math.max(0, box.minY);
    const columns = (isWhole ? box.maxX : Math.min(width, box.maxX)) - left;
    const rows = (isWhole ? box.maxY : Math.min(height, box.maxY)) - top;
    if (newPixels > width * height * SHARES.aFrame || heldPixels + columns * rows > width * height * SHARES.all) return;
    const sheet = new OffscreenCanvas(columns, rows).getContext("2d", { willReadFrequently: true });
    if (!sheet) return;
    trace(sheet, stroke, left, top);
    note(memory, stroke);
    Object.assign(memory, { copy: sheet.canvas.transferToImageBitmap(), left, top });
    heldPixels += columns * rows;
    newPixels += columns * rows;
  }

  function forgetIfUnseen(memory: Memory, owner: object): void {
    if (memory.seenAt === frames) return;
    dropCopy(memory);
    memories.delete(owner);
  }

  return {
    setSize(columns, rows) {
      [width, height] = [columns, rows];
      memories.forEach(dropCopy);
    },
    draw(owner, stroke) {
      measure(stroke, box);
      const pixels = (box.maxX - box.minX) * (box.maxY - box.minY);
      const isShown = box.maxX > 0 && box.maxY > 0 && box.minX < width && box.minY < height;
      if (!(pixels >= SMALLEST) || isPlainCopy(stroke)) return isShown ? trace(pen, stroke) : undefined;
      const maySlide = (pixels > LARGE || pen.globalAlpha < FAINT) && pixels < width * height * SHARES.whole;
      const memory = recall(owner, stroke, maySlide);
      if (!isShown) return;
      if (!memory.copy && memory.steadyFrames > STEADY_FRAMES) makeCopy(memory, stroke);
      if (!memory.copy) return trace(pen, stroke);
      pen.resetTransform();
      const left = memory.left + Math.round(stroke.x - memory.x);
      pen.drawImage(memory.copy, left, memory.top + Math.round(stroke.y - memory.y));
    },
    endFrame() {
      memories.forEach(forgetIfUnseen);
      frames++;
      newPixels = 0;
    },
  };
}
