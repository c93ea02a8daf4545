// Sets the text that the program's own fonts cannot. src/platform/browser/lettering.rs says how.

import { Message, type Services } from "./protocol";

/** Large, so that widths are not rounded to pixels. */
const MEASURING_SIZE = 200;

interface Text {
  text: string;
  /** A weight and then families. */
  font: string;
}

export function letteringServices(): Services {
  // It is in the document, so that it takes the language, which decides the form of a Chinese character.
  const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { hidden: true }));
  const pen = canvas.getContext("2d", { willReadFrequently: true })!;
  const useFont = (font: string, size: number): void => {
    pen.font = font.replace(" ", ` ${size}px `);
  };
  return {
    measureText: ({ text, font }: Text) => {
      useFont(font, MEASURING_SIZE);
      return pen.measureText(text).width / MEASURING_SIZE;
    },
    drawText: ({ text, font, size, width }: Text & { size: number; width: number }) => {
      const margin = Math.ceil(size);
      canvas.width = Math.ceil(width) + 2 * margin;
      canvas.height = 3 * margin;
      useFont(font, size);
      pen.fillStyle = "white";
      pen.fillText(text, margin, 2 * margin, width + 1);
      return new Message(null, new Uint8Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer));
    },
  };
}
