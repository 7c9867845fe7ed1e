// Shows what the address names. Every choice is a link, so Back and bookmarks need no code.

const model = readModel(JSON.parse(byId('data').textContent));
const panel = byId('panel');

function nameInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

const home = {
  tables: model.tables,
  steps: distinct(model.tables.flatMap(table => table.into)),
  caption: count(model.tables.length, 'table'),
  details: summaryPanel(model),
};

function viewOf(name) {
  const selected = model.named.get(name) ?? model.named.get(name.toLowerCase());
  if (!selected) {
    return name ? {...home, details: unknownPanel(name, model), panelTop: 0} : home;
  }
  const path = pathOf(selected);
  const steps = [...path.upstream, ...path.downstream];
  const tables = distinct([selected, ...verticesOn(steps)].map(vertex => vertex.table));
  const details = selected.isColumn ? columnPanel(selected, path) : tablePanel(selected, path);
  return {selected, tables, steps, caption: `${count(tables.length, 'table')} on this path`, details};
}

let view;

function show() {
  view = viewOf(nameInAddress());
  document.title = printable(view.selected ? `${view.selected.name} · hivecheck lineage` : 'hivecheck lineage');
  byId('home').hidden = view === home;
  fill(byId('caption'), view.caption);
  fill(panel, view.details).scrollTo(0, view.panelTop ?? 0);
  showDiagram(view);
}

addEventListener('hashchange', () => {
  // One who works down the list of failures comes back to the same place in it.
  view.panelTop = panel.scrollTop;
  const wasInDiagram = canvas.contains(document.activeElement);
  show();
  (wasInDiagram ? drawing.focus : panel.querySelector('h2')).focus({preventScroll: true});
});
addEventListener('resize', () => showDiagram(view));
startSearch(model.vertices);
show();
