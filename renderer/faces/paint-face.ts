import { Brush, FACE_FRAME, INK, oval } from './brush.ts';
import { COLLARS, GEAR, paintHelmet, SHOULDERS } from './clothes.ts';
import { MARKS, paintAge, paintEyes, paintMouth, paintNose, SHADE } from './features.ts';
import { hairStyle } from './hair.ts';
import { LOOKS, type Look, type Person } from './people.ts';

/** Hair and headgear are drawn for a head that reaches this far either side of the middle. */
const USUAL_HALF_WIDTH = 20;
const LIGHT = '#fff4e0';
const WHOLE_FRAME = 'M-60 0 H60 V100 H-60 Z';

export function lookOf(face: string | undefined): Look | undefined {
  return face !== undefined && Object.hasOwn(LOOKS, face) ? LOOKS[face] : undefined;
}

/**
 * Paints a head and shoulders, lit from the left, at the context's origin.
 * @param mouthOpening From 0, shut, to 1.
 */
export function paintFace(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  look: Look,
  width: number,
  mouthOpening = 0,
): void {
  const brush = new Brush(context);
  const { backdrop, clothes } = look;
  context.save();
  context.scale(width / FACE_FRAME.width, width / FACE_FRAME.width);
  context.translate(FACE_FRAME.width / 2, 0);
  brush.within(WHOLE_FRAME, () => {
    brush.fill(WHOLE_FRAME, '#0b1018');
    for (const radius of [84, 58, 44]) brush.fill(oval(-4, 50, radius), backdrop, 0.3);
    if ('visor' in look) {
      brush.fill('M-13 70 H13 V92 H-13 Z', INK);
      paintBody(brush, look);
      paintHelmet(brush, look.shell, clothes.trim, look.visor, look.beaked);
    } else paintPerson(brush, look, mouthOpening);
  });
  context.restore();
}

function paintBody(brush: Brush, { clothes: { collar, colour, trim } }: Look): void {
  brush.fill(SHOULDERS, colour);
  COLLARS[collar](brush, colour, trim);
  brush.within(SHOULDERS, () => brush.fill('M12 78 Q22 92 18 101 H60 V78 Z', INK, 0.25));
}

function paintPerson(brush: Brush, person: Person, mouthOpening: number): void {
  const { skin, hair, head, clothes, feminine, gear = [] } = person;
  const { behind = '', front, strands = '' } = hairStyle(hair.style);
  const fitted = (paint: () => void): void => brush.widened(head.cheek / USUAL_HALF_WIDTH, paint);
  fitted(() => {
    brush.fill(behind, hair.colour);
    brush.fill(behind, INK, 0.22);
  });

  const half = head.jaw * (feminine ? 0.62 : 0.72);
  const neck = `M${-half} 62 V78 L-16 83 L0 96 L16 83 L${half} 78 V62 Z`;
  brush.fill(neck, skin);
  brush.within(neck, () => brush.fill('M-16 60 V72 Q-4 84 5 84 L3 96 H18 V60 Z', SHADE, 0.33));
  paintBody(brush, person);
  brush.bothSides((side) => {
    const ear = oval(head.cheek + 0.4, 49.5, 3, 5.6);
    brush.fill(ear, skin);
    brush.fill(ear, SHADE, side > 0 ? 0.35 : 0.12);
    brush.line(`M${head.cheek + 1} 46.6 q1.6 2 0 5.6`, SHADE, 0.7, 0.35);
  });

  paintHead(brush, person, front);
  paintEyes(brush, person);
  paintNose(brush, person);
  paintMouth(brush, person, mouthOpening);
  fitted(() => {
    brush.fill(front, hair.colour, hair.style === 'shaved' ? 0.5 : 1);
    brush.within(front, () => brush.fill('M8 0 Q18 20 14 100 H40 V0 Z', INK, 0.2));
    brush.line(strands, LIGHT, 0.9, 0.22);
    for (const item of gear) GEAR[item](brush, clothes.colour, clothes.trim);
  });
}

function paintHead(brush: Brush, person: Person, fringe: string): void {
  const { cheek, jaw, chin } = person.head;
  const outline = `M0 15 C${cheek * 0.7} 15 ${cheek} 24 ${cheek} 40 C${cheek} 52 ${cheek - 0.5} 58 ${jaw} 66 Q${jaw * 0.55} ${chin} 0 ${chin}
    Q${-jaw * 0.55} ${chin} ${-jaw} 66 C${0.5 - cheek} 58 ${-cheek} 52 ${-cheek} 40 C${-cheek} 24 ${-cheek * 0.7} 15 0 15 Z`;
  brush.fill(outline, person.skin);
  brush.within(outline, () => {
    brush.bothSides(() => brush.fill(oval(12, 56, 5, 3.4), '#d9504a', person.feminine ? 0.11 : 0.05));
    paintAge(brush, person);
    for (const mark of person.marks ?? []) MARKS[mark](brush, person);
    brush.fill(`${oval(-7, 31, 9, 5)} ${oval(-12, 52.4, 4.4, 2)}`, LIGHT, 0.08);
    brush.fill(
      `M8 12 C${cheek - 2} 26 ${cheek - 6} 38 ${cheek - 4} 50 C${cheek - 8} 58 ${jaw - 3} 70 2 ${chin + 1} H30 V12 Z`,
      SHADE,
      0.22,
    );
    if (person.hair.style !== 'shaved')
      brush.widened(cheek / USUAL_HALF_WIDTH, () => brush.line(fringe, SHADE, 2.4, 0.18));
  });
}
