function numbered(stem: string, bytes: readonly number[]): Record<string, number> {
  return Object.fromEntries(bytes.map((byte, index) => [stem + String(index + 1).padStart(2, '0'), byte]));
}

/** Where each of the original's pieces goes back to, in bytes into its samples. The others go back to the start. */
export const MUSIC_LOOP_BYTES: ReadonlyMap<string, number> = new Map(
  Object.entries({
    ...numbered(
      'new_mission',
      [188318, 237569, 102043, 223314, 178163, 144433, 105604, 75874, 55392, 127749],
    ),
    ...numbered(
      'new_searching mission ',
      [297178, 126079, 108719, 143807, 101402, 64511, 116109, 158719, 90111, 146431],
    ),
    ...numbered('new_sim', [389937, 211074, 95328, 438286, 244327, 157445, 148140, 201251, 264760, 337966]),
    new_defeat: 166910,
    new_launch: 355065,
    new_pensive: 132922,
    new_victory: 176922,
    'new__spare!': 187648,
  }),
);
