// Where the original keeps its campaign's text: numbers of strings in ITACLANG.DLL, unless they are said to be in LANGUAGE.DLL.

type Run = readonly [first: number, last: number];
/** A headline, and a run of paragraphs. */
export type ArticleStrings = readonly [headline: number, ...Run];

/** By mission, the news that is out as it is briefed. Where there are two, the first stands for a film. */
export const NEWS: Record<number, readonly ArticleStrings[] | undefined> = {
  1: [
    [734, 704, 705],
    [537, 565, 568],
  ],
  2: [[538, 569, 571]],
  3: [[539, 572, 574]],
  4: [[540, 575, 577]],
  5: [[541, 578, 580]],
  6: [[542, 581, 582]],
  7: [[543, 583, 584]],
  8: [
    [735, 652, 653],
    [544, 585, 586],
  ],
  9: [[545, 587, 589]],
  10: [[546, 590, 592]],
  11: [[547, 593, 594]],
  14: [
    [736, 664, 665],
    [550, 601, 602],
  ],
  15: [[551, 603, 604]],
  16: [[552, 605, 606]],
  18: [[554, 610, 611]],
  19: [
    [737, 676, 677],
    [555, 612, 613],
  ],
  20: [
    [738, 680, 681],
    [556, 614, 616],
  ],
  21: [[557, 617, 619]],
  23: [
    [739, 686, 687],
    [559, 622, 623],
  ],
  24: [[560, 624, 626]],
  25: [[561, 627, 628]],
  26: [[562, 629, 631]],
  27: [[563, 632, 634]],
  28: [[564, 635, 637]],
};

/** By mission, and then by rating from a failure to a success with its bonus. Null where the original has no text of its own. */
export const DEBRIEFINGS: Record<number, readonly (Run | null)[] | undefined> = {
  1: [
    [364, 368],
    [360, 363],
    [356, 359],
    [11, 14],
    [1641, 1645],
  ],
  2: [
    [247, 250],
    [1774, 1775],
    [244, 246],
    [241, 243],
    [1770, 1773],
  ],
  3: [
    [389, 394],
    [383, 388],
    [378, 382],
    [373, 377],
    [369, 372],
  ],
  4: [[260, 264], null, [255, 259], [251, 254], [1646, 1650]],
  5: [[412, 418], [406, 411], [400, 405], [395, 399], null],
  6: [
    [200, 204],
    [195, 199],
    [190, 194],
    [186, 189],
    [181, 185],
  ],
  7: [[1665, 1669], null, [1661, 1664], [1657, 1660], [1651, 1656]],
  8: [null, [295, 298], [290, 294], [286, 289], [281, 285]],
  9: [null, null, null, [1676, 1681], [1670, 1675]],
  10: [[1693, 1697], null, null, [1688, 1692], [1682, 1687]],
  11: [[1862, 1865], null, null, [1859, 1861], [1856, 1858]],
  14: [null, [1712, 1715], [1708, 1711], [1703, 1707], [1698, 1702]],
  15: [[276, 280], [273, 275], [269, 272], [265, 268], null],
  16: [[1785, 1787], null, [1782, 1784], [1779, 1781], [1776, 1778]],
  18: [[1800, 1803], null, [1792, 1795], [1788, 1791], [1819, 1823]],
  19: [null, [1831, 1833], null, [1826, 1830], null],
  20: [null, null, null, [1834, 1835], null],
  21: [null, [1796, 1799], null, [1807, 1808], [1804, 1806]],
  23: [null, null, null, [1869, 1870], [1866, 1868]],
  24: [[1853, 1855], [1851, 1852], [1848, 1850], [1845, 1847], null],
  25: [null, null, [1842, 1844], [1839, 1841], [1836, 1838]],
  26: [[1879, 1881], [1876, 1878], null, [1873, 1875], [1871, 1872]],
  27: [null, null, null, [1886, 1889], [1882, 1885]],
};
/** These lie within a run, and the original leaves them out. */
export const UNUSED_PARAGRAPHS: readonly number[] = [379, 1709];

/** A debriefing's word on the first of each of these. The words on the rest follow it. */
export const FIRST_REMARK = { medal: 205, ribbon: 211, rescue: 227, promotion: 230, tier: 238 } as const;

/** In LANGUAGE.DLL, by rank. */
export const RANK_NAMES: readonly number[] = [0x55c, 0xed, 0xee, 0x1bd, 0x1be, 0x1bf, 0x1c0, 0xf0, 0x1c1];

/** Each award's string in LANGUAGE.DLL, and its name for an install without that. */
export const AWARD_NAMES: Record<'medal' | 'ribbon', readonly (readonly [string: number, name: string])[]> = {
  medal: [
    [0x56a, 'Silver Cluster'],
    [0x56b, 'Black Eagle'],
    [0x56c, 'Medal of Valor'],
    [0x570, 'Legion of Service'],
    [0x571, 'Navy Cross'],
    [0x572, 'Alliance Medal of Honor'],
  ],
  ribbon: [
    [0x56d, 'Defense Mobilization'],
    [0x56e, 'Long Range Forces'],
    [0x56f, 'Special Operations'],
    [0x573, 'Joint Services'],
    [0x574, 'Battle of Titan'],
  ],
};
