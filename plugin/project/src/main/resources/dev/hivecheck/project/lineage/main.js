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

function overview(name) {
  const steps = distinct(model.tables.flatMap(table => table.into)).map(edge => ({...edge, isOther: false}));
  return {
    tables: model.tables,
    steps,
    caption: count(model.tables.length, 'table'),
    details: name ? unknownPanel(name, model) : summaryPanel(model),
  };
}

function pathView(selected) {
  const path = pathOf(selected);
  const steps = [...path.upstream, ...path.downstream];
  const tables = distinct([selected, ...verticesOn(steps)].map(vertex => vertex.table)).sort((a, b) => a.name.localeCompare(b.name));
  return {
    selected,
    tables,
    steps,
    caption: `${count(tables.length, 'table')} on this path`,
    details: (selected.isColumn ? columnPanel : tablePanel)(selected, path),
  };
}

let view;

function show() {
  const name = nameInAddress();
  const selected = model.named.get(name) ?? model.named.get(name.toLowerCase());
  view = selected ? pathView(selected) : overview(name);
  document.title = printable(selected ? `${selected.name} · hivecheck lineage` : 'hivecheck lineage');
  byId('home').hidden = !name;
  fill(byId('caption'), view.caption);
  fill(panel, view.details).scrollTo(0, 0);
  showDiagram(view);
}

addEventListener('hashchange', () => {
  const wasInDiagram = canvas.contains(document.activeElement);
  show();
  (wasInDiagram ? drawing.focus : panel.querySelector('h2')).focus({preventScroll: true});
});
addEventListener('resize', () => showDiagram(view));
startSearch(model.vertices);
show();
