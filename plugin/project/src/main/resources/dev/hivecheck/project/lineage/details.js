// The panel for a chosen column or table, with every step of its path.

const MOST_OPEN_COLUMNS = 40;

function columnPanel(column, {upstream, downstream}) {
  const ofKind = kind => downstream.filter(each => each.kind === kind);
  const onPath = [column, ...verticesOn([...upstream, ...downstream])];
  const tables = distinct(onPath.filter(vertex => vertex.isColumn).map(vertex => vertex.table));
  return [
    heading(aside(linkTo(column.table), '.'), column.label),
    verdict(column, column.type, column.fromJson && column.state !== 'gap' && 'made from JSON'),
    section('checks', 'Checks', checkItems(column.checks)),
    stepSection('upstream', 'Made from', upstream),
    filterSection(column, false),
    stepSection('downstream', 'Feeds', ofKind('value')),
    stepSection('chooses', 'Chooses the rows of', ofKind('predicate')),
    stepSection('further', 'Those tables feed', ofKind('table')),
    upstream.length + downstream.length === 0 && html('p', {}, 'No statement in this graph is known to write or read it.'),
    unreadableSection(distinct(tables.flatMap(table => table.unreadable)), 'Unreadable statements, which may add to this path'),
  ];
}

function tablePanel(table, {upstream, downstream}) {
  const writes = each => each.targets.includes(table);
  const reads = each => each.sources.includes(table);
  const sourceless = table.into.filter(edge => !edge.sources.length).map(edge => places([edge.statement]));
  const columns = table.columns.map(column => [markedLink(column, column.label), aside(column.type)]);
  return [
    heading(tableName(table)),
    verdict(table, columns.length > 0 && coverageText(table)),
    jsonCoverage([table]),
    section('checks', 'Checks', checkItems(table.checks)),
    unreadableSection(table.unreadable),
    section('writers', 'Written by', wayItems(upstream.filter(writes))),
    filterSection(table, rowFaults(table.checks).length > 0),
    section('columns', 'Columns', columns, {isOpen: columns.length <= MOST_OPEN_COLUMNS}),
    section('created', 'Created or loaded by', sourceless),
    stepSection('readers', 'Read by', downstream.filter(reads)),
    stepSection('upstream', 'Further upstream', upstream.filter(each => !writes(each))),
    stepSection('downstream', 'Further downstream', downstream.filter(each => !reads(each))),
  ];
}

/** The writers are the report's. The graph lacks one if it was made for other specs, or the script has changed. */
function verdict(vertex, ...facts) {
  const inGraph = new Set(vertex.table.into.map(edge => edge.statement.at));
  const absent = vertex.checks.some(check => check.writtenBy.some(at => !inGraph.has(at)));
  return [
    html('p', {id: 'verdict', class: 'marked'}, mark(vertex.state), joined([STATES[vertex.state].label, ...facts], ' · ')),
    writersText(vertex.checks),
    absent && html('p', {class: 'note'},
        'This graph lacks a statement that the run used. Make it again with that run’s specs and scripts.'),
  ];
}

/** The joins and filters of the statements that write it. They are where lost rows go. */
function filterSection(vertex, isOpen) {
  const predicates = distinct(vertex.into.map(edge => edge.statement)).flatMap(statement => statement.predicates)
      .filter(edge => edge.sources.length && edge.targets.includes(vertex.table));
  return section('filters', 'Its rows are chosen by', wayItems(predicates.map(edge => step(edge, edge.sources, [vertex]))), {isOpen});
}

const namesOf = vertices => vertices.map(vertex => vertex.name).join();

/** Each target stands once, with each way in which it is made. */
function stepSection(id, title, steps) {
  return section(id, title, groups(steps, each => namesOf(each.targets)).map(ways => [
    ways[0].targets.map(target => html('p', {class: 'target'}, markedLink(target))),
    ways[0].targets.length === 0 && html('p', {}, 'Queries that write no table'),
    wayItems(ways),
  ]));
}

/** Statements that do the same are listed together, and those that the report names come first. */
function wayItems(steps) {
  const wayOf = each => [each.isOther, each.expression, namesOf(each.sources)].join();
  return groups(steps.toSorted((a, b) => a.isOther - b.isOther), wayOf).map(alike => {
    const {sources, expression, isOther} = alike[0];
    return html('div', {class: isOther ? 'step other' : 'step'},
        isOther && html('p', {}, aside('Another writer, which the report does not name:')),
        expression && html('pre', {}, expression),
        sources.length > 0 && html('p', {class: 'sources'}, aside('from ', joined(sources.map(source => linkTo(source)), ', '))),
        places(alike.map(each => each.statement)));
  });
}
