// A table's box: its name, and the columns that matter in this view.

const MOST_PATH_COLUMNS = 14;
const MOST_FAULTY_COLUMNS = 4;

/** Returns the boxes, and for each vertex the row that stands for it. */
function makeBoxes(tables, steps, selected, isCrowded) {
  const onPath = new Set([selected, ...verticesOn(steps)]);
  const sources = new Set(steps.flatMap(each => each.sources));
  const rows = new Map();

  const rowFor = vertex => rows.set(vertex, nameRow(vertex, vertex === selected)).get(vertex);

  /** Past the limit, the least telling columns are folded into one row. The panel has them all. */
  const rowsFor = (columns, limit) => {
    const rank = column => column === selected ? 0 : foundFault(column) ? 1 : sources.has(column) ? 2 : 3;
    const folded = new Set(columns.toSorted((a, b) => rank(a) - rank(b)).slice(columns.length > limit + 1 ? limit : Infinity));
    const more = folded.size > 0 && html('p', {}, `and ${number(folded.size)} more`);
    folded.forEach(column => rows.set(column, more));
    return [columns.filter(column => !folded.has(column)).map(rowFor), more];
  };

  const boxes = tables.map(table => {
    const body = selected?.isColumn
        ? rowsFor(table.columns.filter(column => onPath.has(column)), MOST_PATH_COLUMNS)
        : [rowsFor(table.columns.filter(foundFault).sort(worstFirst), MOST_FAULTY_COLUMNS), tableNotes(table, isCrowded)];
    const classes = `box ${table.state} ${isUntraced(table) ? 'untraced' : ''}`;
    return {table, element: html('div', {class: classes, role: 'group'}, rowFor(table), body)};
  });
  return {boxes, rows};
}

function nameRow(vertex, isSelected) {
  return html('a', {href: addressOf(vertex), 'data-name': vertex.name, class: vertex.state, tabindex: -1, 'aria-current': isSelected},
      mark(vertex.state), html('span', {}, vertex.isColumn ? wrappable(vertex.label) : tableName(vertex)));
}

/** What is wrong with its rows; and where there is room, how much of it is checked. */
function tableNotes(table, isCrowded) {
  const faults = rowFaults(table.checks).map(([kind]) => kind).join(', ');
  return [faults, !isCrowded && table.columns.length > 0 && coverageText(table)].map(note => note && html('p', {}, note));
}
