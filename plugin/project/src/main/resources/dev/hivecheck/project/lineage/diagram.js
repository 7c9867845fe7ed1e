// Draws tables as boxes, and steps as lines between them: either all tables, or one path.

/** Past these, lines between boxes are a thicket, and lists are easier to read. */
const MOST_BOXES_IN_FLOW = 30;
const MOST_PAIRS_IN_FLOW = 70;
const MOST_LINES = 80;
const MOST_FAULTS_IN_BOX = 4;
const LINE_LABELS = {predicate: 'chooses rows', other: 'another writer'};

const canvas = byId('canvas');

/** Returns the drawing's size, and the element that should be in sight. `room` is the width that there is to fill. */
function drawDiagram({tables, steps, selected}, room) {
  const arrows = arrowsOf(steps);
  const pairs = new Set(arrows.map(({source, target}) => `${source.table.name} ${target.table.name}`));
  const isCrowded = tables.length > MOST_BOXES_IN_FLOW || pairs.size > MOST_PAIRS_IN_FLOW;
  const leading = leadingArrows(arrows, selected);
  const {boxes, anchors} = drawBoxes(inListOrder(tables, leading, selected), new Set([selected, ...verticesOn(steps)]), selected, isCrowded);

  const links = measure(boxes, arrows, anchors);
  const {width, height, headings} = isCrowded ? listLayout(boxes, links, room) : flowLayout(boxes, links);
  boxes.forEach(box => place(box.element, box));
  headings.forEach(heading => canvas.append(place(html('h3', {}, headingText(heading)), heading)));
  const drawn = isCrowded ? links.filter(link => leading.size <= MOST_LINES && leading.has(link.arrow)) : links;
  canvas.prepend(svg('svg', {class: 'lines', width, height}, drawn.map(lineFor)));
  lightOnPointing(boxes, links, canvas.appendChild(svg('svg', {class: 'lit', width, height})));
  drawLegend([...anchors.keys()], arrows, drawn.length < links.length);

  const first = boxes.find(box => isTroubled(box.table)) ?? boxes.find(box => box.x === MARGIN);
  return {width, height, isList: isCrowded, focus: anchors.get(selected ?? first?.table)};
}

/** One for each source and target, however many statements join the two. */
function arrowsOf(steps) {
  const arrows = new Map();
  for (const {sources, targets, kind, isOther} of steps.toSorted((a, b) => b.isOther - a.isOther)) {
    sources.forEach(source => targets.forEach(target =>
      arrows.set(`${source.name} ${target.name}`, {source, target, kind: isOther ? 'other' : kind})));
  }
  return [...arrows.values()];
}

/** Those that a crowded diagram shows unasked: a column's values, and those of the selection or else of what failed. */
function leadingArrows(arrows, selected) {
  const leads = vertex => selected ? vertex === selected : vertex.state === 'failed';
  return new Set(arrows.filter(({source, target}) => target.isColumn || leads(source) || leads(target)));
}

/** The selection or the trouble comes first, and then what the leading arrows reach, so that those are short. */
function inListOrder(tables, leading, selected) {
  const sorted = tables.toSorted(worstFirst);
  const first = selected ? [selected.table] : sorted.filter(isTroubled);
  const reached = [...leading].sort((a, b) => b.target.isColumn - a.target.isColumn).flatMap(({source, target}) => [source.table, target.table]);
  return distinct([...first, ...(leading.size <= MOST_LINES ? reached : []), ...sorted]);
}

/** On a column's path, a box has only the columns that are on it. */
function drawBoxes(tables, onPath, selected, isCrowded) {
  const anchors = new Map();
  const anchor = vertex => anchors.set(vertex, anchorFor(vertex, vertex === selected)).get(vertex);
  const boxes = tables.map(table => {
    const body = selected?.isColumn ? table.columns.filter(column => onPath.has(column)).map(anchor) : tableBody(table, isCrowded, anchor);
    return {table, element: html('div', {class: `box ${table.state} ${isUntraced(table) ? 'untraced' : ''}`, role: 'group'}, anchor(table), body)};
  });
  fill(canvas, boxes.map(box => box.element));
  canvas.classList.toggle('one-database', distinct(tables.map(table => table.name.split('.')[0])).length === 1);
  return {boxes, anchors};
}

function anchorFor(vertex, isSelected) {
  return html('a', {href: addressOf(vertex), 'data-name': vertex.name, class: vertex.state, tabindex: -1, 'aria-current': isSelected},
      mark(vertex.state), html('span', {}, vertex.isColumn ? wrappable(vertex.label) : tableName(vertex)));
}

/** What is wrong with a table, and where there is room, how much of it is checked. */
function tableBody(table, isCrowded, anchor) {
  const faulty = table.columns.filter(foundFault).sort(worstFirst);
  const hidden = faulty.length - MOST_FAULTS_IN_BOX;
  const notes = [
    hidden > 0 && `and ${number(hidden)} more`,
    rowFaults(table.checks).map(([kind]) => kind).join(', '),
    !isCrowded && table.columns.length > 0 && coverageText(table),
  ];
  return [faulty.slice(0, MOST_FAULTS_IN_BOX).map(anchor), notes.map(note => note && html('p', {}, note))];
}

/** Reads every size before anything is moved, so that the browser lays the text out only once. */
function measure(boxes, arrows, anchors) {
  boxes.forEach(box => Object.assign(box, {width: box.element.offsetWidth + 1, height: box.element.offsetHeight}));
  const boxOf = new Map(boxes.map(box => [box.table, box]));
  const middle = vertex => anchors.get(vertex).offsetTop + anchors.get(vertex).offsetHeight / 2 + 1;
  return arrows.map(arrow =>
    ({arrow, from: boxOf.get(arrow.source.table), fromY: middle(arrow.source), to: boxOf.get(arrow.target.table), toY: middle(arrow.target)}));
}

function place(element, {x, y, width}) {
  Object.assign(element.style, {left: `${x}px`, top: `${y}px`, width: width && `${width}px`, maxWidth: 'none'});
  return element;
}

function headingText({layer, isLone, size}) {
  return `${isLone ? 'Not connected' : layer ? `Layer ${layer}` : 'Sources'} · ${number(size)}`;
}

function lineFor(link) {
  return svg('path', {class: link.arrow.kind, d: curveOf(link), [link.isBackward ? 'marker-start' : 'marker-end']: 'url(#arrow)'});
}

/** The box under the mouse or in focus shows its own lines, over everything. */
function lightOnPointing(boxes, links, layer) {
  const boxOf = new Map(boxes.map(box => [box.element, box]));
  const light = element => {
    const box = boxOf.get(element?.closest('.box'));
    const own = links.filter(link => link.from === box || link.to === box);
    canvas.querySelectorAll('.near').forEach(near => near.classList.remove('near'));
    own.forEach(link => [link.from, link.to].forEach(end => end.element.classList.add('near')));
    fill(layer, own.map(lineFor));
  };
  canvas.onpointerover = event => light(event.target);
  canvas.onpointerleave = () => light(null);
  canvas.onkeyup = event => light(event.target);
}

function drawLegend(vertices, arrows, hidesLines) {
  const item = (...content) => html('li', {}, content);
  fill(byId('legend'),
      SEVERITY.filter(state => vertices.some(vertex => vertex.state === state)).map(state => item(mark(state), STATES[state].label)),
      vertices.some(isUntraced) && item(html('span', {class: 'swatch'}), 'written by an unreadable statement'),
      Object.entries(LINE_LABELS).filter(([kind]) => arrows.some(arrow => arrow.kind === kind))
          .map(([kind, label]) => item(svg('svg', {class: 'lines', width: 24, height: 8}, svg('path', {class: kind, d: 'M0 4H24'})), label)),
      hidesLines && item('Point at a table for its lines'));
}
