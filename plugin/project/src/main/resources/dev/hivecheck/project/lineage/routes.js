// The course of a link between boxes that have been placed, as SVG's path data from left to right.

const ARROW_LENGTH = 7;
const MOST_CURVED_DROP = 160;

/** Through its lanes. A link from a box to itself is a loop at that box's side. */
function curvedRoute({from, to, stops: [start, ...rest]}) {
  let [x, y] = [start.box.x + start.box.width, start.box.y + start.y];
  if (from === to) {
    const end = to.y + rest[0].y;
    return `M${x} ${y - 5}C${x + 24} ${y - 14} ${x + 24} ${end + 14} ${x} ${end + 5}`;
  }
  let data = `M${x} ${y}`;
  for (const stop of rest) {
    const [level, end] = [stop.box.y + stop.y, stop.box.x - ARROW_LENGTH];
    data += `C${(x + end) / 2} ${y} ${(x + end) / 2} ${level} ${end} ${level}`;
    [x, y] = [stop.box.x + (stop === rest.at(-1) ? 0 : stop.box.width), level];
    data += `H${x}`;
  }
  return data;
}

/** Lists keep no lanes, so a long link runs along the gaps between them, and over their tops. */
function squareRoute(link) {
  const [left, right] = link.stops.map(({box, y}) => ({x: box.x, y: box.y + y}));
  const start = left.x + link.stops[0].box.width;
  const isAdjacent = right.x - start <= LAYER_GAP;
  if (link.from === link.to || (isAdjacent && Math.abs(right.y - left.y) <= MOST_CURVED_DROP)) {
    return curvedRoute(link);
  }
  const overTheTop = isAdjacent ? '' : `H${start + COLUMN_GAP / 3}V${LIST_TOP - 6}`;
  return `M${start} ${left.y}${overTheTop}H${right.x - COLUMN_GAP * 2 / 3}V${right.y}H${right.x}`;
}
