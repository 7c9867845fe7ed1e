// The graph, with the checks' results on it. A vertex is a column, or a table, which stands for its rows.

/** From worst to best. Only a check that passed makes anything green. */
const STATES = {
  failed: {sign: '✗', label: 'failed'},
  error: {sign: '?', label: 'check in error'},
  warned: {sign: '!', label: 'warned'},
  unsettled: {sign: '~', label: 'its check fails elsewhere'},
  unrun: {sign: '○', label: 'check not run'},
  gap: {sign: '{}', label: 'from JSON, unchecked'},
  passed: {sign: '✓', label: 'passed'},
  unchecked: {sign: '·', label: 'unchecked'},
};
const SEVERITY = Object.keys(STATES);

const worstFirst = (a, b) => SEVERITY.indexOf(a.state) - SEVERITY.indexOf(b.state);
const worst = states => SEVERITY.find(state => states.includes(state));
const foundFault = ({state}) => state === 'failed' || state === 'warned';
const isTroubled = item => foundFault(item) || item.state === 'error';

function readModel(data) {
  const tables = data.tables.map(readTable);
  const vertices = tables.flatMap(table => [table, ...table.columns]);
  const named = new Map(vertices.map(vertex => [vertex.name, vertex]));
  const statements = data.statements.map(statement => connect(statement, numbers => numbers.map(each => vertices[each])));
  const checks = data.checks.map(check => attach(check, named));
  tables.flatMap(table => table.columns).forEach(column => column.state = columnState(column));
  tables.forEach(table => table.state = tableState(table));
  return {tables, vertices, named, statements, checks};
}

function readTable({name, columns}) {
  const vertex = () => ({into: [], outOf: [], checks: []});
  const table = {...vertex(), name, label: name, isColumn: false, unreadable: []};
  table.table = table;
  table.columns = columns.map(column =>
    ({...vertex(), ...column, name: `${name}.${column.name}`, label: column.name, isColumn: true, table}));
  return table;
}

/**
 * An edge's kind is "value" if it computes columns, "predicate" if it chooses a table's rows, and "table" for a
 * statement as a whole. A path follows `into` upstream, and `outOf` downstream.
 */
function connect({at, problem, inputs, outputs, edges}, verticesOf) {
  const statement = {at, problem, predicates: []};
  const whole = {kind: 'table', statement, sources: verticesOf(inputs), targets: verticesOf(outputs)};
  whole.sources.forEach(table => table.outOf.push(whole));
  whole.targets.forEach(table => table.into.push(whole));
  if (problem) {
    distinct([...whole.sources, ...whole.targets]).forEach(table => table.unreadable.push(statement));
  }
  for (const {sources, targets, expression} of edges) {
    const edge = {statement, expression, sources: verticesOf(sources), targets: verticesOf(targets)};
    edge.kind = edge.targets.some(target => target.isColumn) ? 'value' : 'predicate';
    edge.sources.filter(source => source.isColumn).forEach(column => column.outOf.push(edge));
    if (edge.kind === 'value') {
      edge.targets.forEach(column => column.into.push(edge));
    } else {
      statement.predicates.push(edge);
    }
  }
  return statement;
}

function attach(stored, named) {
  const columnsOf = names => stored.table ? names.map(name => named.get(`${stored.table}.${name}`)) : [];
  const check = {...stored, state: stored.status, table: named.get(stored.table), differing: new Set(columnsOf(stored.differingColumns))};
  check.table?.checks.push(check);
  distinct([...columnsOf(stored.columns), ...check.differing]).forEach(column => column.checks.push(check));
  return check;
}

function columnState(column) {
  const states = column.checks.map(check => foundFault(check) && !check.differing.has(column) ? 'unsettled' : check.state);
  return worst(states) ?? (column.fromJson ? 'gap' : 'unchecked');
}

function tableState(table) {
  return worst(table.checks.map(check => check.state)) ?? (gapsOf(table).length ? 'gap' : 'unchecked');
}

const isUntraced = vertex => vertex.into.some(edge => edge.statement.problem);
const gapsOf = table => table.columns.filter(column => column.state === 'gap');

/** The kinds of difference that are of whole rows, each with its count. Several checks may report one lost row. */
function rowFaults(checks) {
  const rows = new Map();
  checks.filter(foundFault).flatMap(check => Object.entries(check.differences))
      .filter(([kind]) => /-row$|^broken-rule$|^empty$/.test(kind))
      .forEach(([kind, found]) => rows.set(kind, Math.max(found, rows.get(kind) ?? 0)));
  return [...rows];
}

/** Where the report says that a column or table was written. The graph also has writers that did not run. */
function reportedWriters(vertex) {
  const own = distinct(vertex.checks.flatMap(check => check.writtenBy));
  return own.length || !vertex.isColumn ? own : reportedWriters(vertex.table);
}
