// The panel while nothing is chosen: what failed, what is unchecked, and what could not be read.

function summaryPanel({tables, checks, statements}) {
  return [
    heading('Last run'),
    html('p', {id: 'tally'}, tally(checks)),
    html('p', {}, aside('Choose a table or a column to see its whole path.')),
    troubleSection(checks, 'failed', 'Failed'),
    troubleSection(checks, 'error', 'In error, so nothing is proved'),
    troubleSection(checks, 'warned', 'Warned'),
    gapSection(tables),
    unreadableSection(statements.filter(statement => statement.problem)),
  ];
}

function tally(checks) {
  if (!checks.some(check => check.id)) {
    return byId('report') ? ['No check ran. ', html('a', {href: 'report.html'}, 'The report'), ' says why.'] : 'There is no report yet.';
  }
  const words = {error: 'in error', unrun: 'not run'};
  return groups(checks.toSorted(worstFirst), check => check.state).map(([{state}, ...others]) =>
    html('span', {class: 'marked'}, mark(state), `${number(others.length + 1)} ${words[state] ?? state}`));
}

/** The checks with one result, by table. Those of no known table are listed by themselves. */
function troubleSection(checks, state, title) {
  const byTable = Map.groupBy(checks.filter(check => check.state === state), check => check.table);
  const items = [...byTable].map(([table, found]) => {
    const rows = rowFaults(found);
    return [
      table && html('span', {class: 'marked table'}, mark(state), linkTo(table)),
      columnLinks(distinct(found.flatMap(check => [...check.differing]))),
      rows.length > 0 && html('p', {}, differencesText(rows)),
      writersText(found),
      html('p', {}, aside('in the report: ', joined(groups(found, check => check.name).map(([first]) => reportLink(first)), ', '))),
    ];
  });
  return section(state, title, items, {note: count(items.length, 'table')});
}

function gapSection(tables) {
  const wanting = tables.map(table => ({table, gaps: gapsOf(table)})).filter(({gaps}) => gaps.length)
      .sort((a, b) => b.gaps.length - a.gaps.length);
  const overall = jsonCoverage(tables);
  const items = wanting.map(({table, gaps}) => [html('span', {class: 'table'}, linkTo(table)), jsonCoverage([table]), columnLinks(gaps)]);
  const note = count(sum(wanting.map(({gaps}) => gaps.length)), 'column');
  return section('gaps', 'From JSON, and unchecked', overall ? [overall, ...items] : [], {note});
}

/** For an address that names nothing in the graph. */
function unknownPanel(name, {named}) {
  const table = named.get(name.replace(/\.[^.]*$/, ''));
  return [
    heading('Not in this graph'),
    html('p', {role: 'alert'}, 'No table or column here is named ', html('code', {}, name), '.'),
    html('p', {}, table
        ? ['See the columns of ', linkTo(table), '.']
        : ['Search for it, or see ', html('a', {href: '#'}, 'the last run'), '.']),
  ];
}
