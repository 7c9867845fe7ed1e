// Places boxes in layers from left to right. It knows only sizes, and nothing of tables or of the page.
// A box has a width and a height, and is given an x and a y. A link goes from one box to another, at the heights
// fromY and toY within them, and is given its stops from left to right.

const MARGIN = 24;
const LAYER_GAP = 44;
const COLUMN_GAP = 18;
const LIST_TOP = 42;
const LIST_GAP = 6;
const FLOW_GAP = 14;
const LEAST_WRAPPED_LIST = 10;

/** For a few boxes: each lies level with its neighbours, and no link passes behind one. */
function flowLayout(boxes, links) {
  const ordered = assignLayers(boxes, links);
  for (const box of ordered.filter(each => !each.before.length && each.after.length)) {
    box.layer = Math.min(...box.after.map(next => next.layer)) - 1;
  }
  const lanes = addLanes(links);
  const layers = inLayers([...boxes, ...lanes]);
  let x = MARGIN;
  for (const layer of layers) {
    const width = greatest(layer.map(box => box.width));
    layer.forEach(box => Object.assign(box, {x, width, y: 0, pulls: {left: [], right: []}}));
    x += width + LAYER_GAP;
  }
  links.forEach(addPulls);
  layers.forEach(layer => settle(layer, []));
  for (let round = 0; round < 4; round++) {
    layers.toReversed().forEach(layer => settle(layer, ['right']));
    layers.forEach(layer => settle(layer, ['left']));
  }
  layers.toReversed().forEach(layer => settle(layer, ['left', 'right']));
  const top = Math.min(...layers.map(layer => layer[0].y));
  layers.flat().forEach(box => box.y = Math.round(box.y - top + MARGIN));
  return {...extentOf(layers.flat()), headings: []};
}

/** For many: each layer is a list in the given order, which wraps as far as `room` allows. Lone boxes come last. */
function listLayout(boxes, links, room) {
  assignLayers(boxes, links);
  const isLone = box => !box.before.length && !box.after.length;
  const lists = [...inLayers(boxes.filter(box => !isLone(box))), boxes.filter(isLone)].filter(list => list.length)
      .map(list => ({boxes: list, width: greatest(list.map(box => box.width)), columns: 1}));
  widen(lists, room - 2 * MARGIN + LAYER_GAP - sum(lists.map(list => list.width + LAYER_GAP)));
  let x = MARGIN;
  const headings = lists.map(({boxes: list, width, columns}) => {
    const heading = {x, y: MARGIN / 2, layer: list[0].layer, isLone: isLone(list[0]), size: list.length};
    const bottoms = Array(columns).fill(LIST_TOP);
    for (const box of list) {
      const column = bottoms.indexOf(Math.min(...bottoms));
      Object.assign(box, {x: x + column * (width + COLUMN_GAP), y: bottoms[column], width});
      bottoms[column] += box.height + LIST_GAP;
    }
    x += columns * (width + COLUMN_GAP) - COLUMN_GAP + LAYER_GAP;
    return heading;
  });
  return {...extentOf(boxes), headings};
}

/** Gives the spare width to the longest lists. */
function widen(lists, spare) {
  const length = list => list.boxes.length / list.columns;
  const longest = lists.reduce((a, b) => length(b) > length(a) ? b : a);
  if (length(longest) > LEAST_WRAPPED_LIST && longest.width + COLUMN_GAP <= spare) {
    longest.columns++;
    widen(lists, spare - longest.width - COLUMN_GAP);
  }
}

/** Puts each box one layer past all that lead to it. A link that closes a cycle counts as turned round. */
function assignLayers(boxes, links) {
  const ordered = topologically(boxes, links);
  ordered.forEach((box, place) => Object.assign(box, {place, layer: 0, before: [], after: []}));
  for (const link of links) {
    const ends = [{box: link.from, y: link.fromY}, {box: link.to, y: link.toY}];
    link.isBackward = link.from.place > link.to.place;
    link.stops = link.isBackward ? ends.reverse() : ends;
    const [left, right] = link.stops.map(end => end.box);
    if (left !== right) {
      left.after.push(right);
      right.before.push(left);
    }
  }
  ordered.forEach(box => box.after.forEach(next => next.layer = Math.max(next.layer, box.layer + 1)));
  return ordered;
}

/** By a depth-first search from the sources, with a stack of its own, since a chain may be of any length. */
function topologically(boxes, links) {
  const outOf = Map.groupBy(links, link => link.from);
  const fed = new Set(links.filter(link => link.from !== link.to).map(link => link.to));
  const seen = new Set();
  const finished = [];
  const stack = [{next: boxes.toSorted((a, b) => fed.has(a) - fed.has(b)).values()}];
  while (stack.length) {
    const box = stack.at(-1).next.next().value;
    if (!box) {
      finished.push(stack.pop().box);
    } else if (!seen.has(box)) {
      seen.add(box);
      stack.push({box, next: (outOf.get(box) ?? []).map(link => link.to).values()});
    }
  }
  return finished.filter(Boolean).reverse();
}

/** A link keeps a lane free in each layer that it crosses. Those that start at one point share theirs. */
function addLanes(links) {
  const lanes = new Map();
  for (const link of links) {
    const [left, right] = link.stops;
    for (let layer = left.box.layer + 1; layer < right.box.layer; layer++) {
      const key = `${left.box.place} ${left.y} ${layer}`;
      lanes.set(key, lanes.get(key) ?? {layer, width: 0, height: 0});
      link.stops.splice(-1, 0, {box: lanes.get(key), y: 0});
    }
  }
  return [...lanes.values()];
}

/** Each stretch of a link pulls its two ends level. */
function addPulls({stops}) {
  stops.slice(1).forEach((right, place) => {
    const left = stops[place];
    if (left.box !== right.box) {
      left.box.pulls.right.push(() => right.box.y + right.y - left.y);
      right.box.pulls.left.push(() => left.box.y + left.y - right.y);
    }
  });
}

/** Moves a layer's boxes to where those sides pull them. Boxes that would overlap move as one block. */
function settle(layer, sides) {
  for (const box of layer) {
    const tops = sides.flatMap(side => box.pulls[side]).map(pull => pull());
    box.y = tops.length ? sum(tops) / tops.length : box.y;
  }
  layer.sort((a, b) => a.y + a.height / 2 - (b.y + b.height / 2));
  const blocks = [];
  for (const box of layer) {
    let block = {boxes: [box], top: box.y, height: box.height + FLOW_GAP};
    while (blocks.length && blocks.at(-1).top + blocks.at(-1).height > block.top) {
      const above = blocks.pop();
      const boxes = [...above.boxes, ...block.boxes];
      const top = (above.top * above.boxes.length + (block.top - above.height) * block.boxes.length) / boxes.length;
      block = {boxes, top, height: above.height + block.height};
    }
    blocks.push(block);
  }
  for (let {boxes, top} of blocks) {
    for (const box of boxes) {
      box.y = top;
      top += box.height + FLOW_GAP;
    }
  }
}

const inLayers = boxes => groups(boxes, box => box.layer).sort(([a], [b]) => a.layer - b.layer);

const extentOf = boxes => ({
  width: greatest(boxes.map(box => box.x + box.width)) + MARGIN,
  height: greatest(boxes.map(box => box.y + box.height)) + MARGIN,
});
